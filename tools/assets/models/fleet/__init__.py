"""The models. Every module here is imported, and registers its models with `@model`."""
