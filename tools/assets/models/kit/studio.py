"""Runs inside Blender: lights a pickled scene and saves its render passes. Argument: the working folder."""

import math
import pickle
import sys
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix, Vector

PASSES = ("Image", "Depth", "Normal", "Emit")
# Bearing and elevation in degrees, colour, strength, softness in degrees. The key is high because sprites turn.
SUNS = ((120, 50, (1.0, 0.94, 0.84), 3.3, 12), (-55, -8, (0.4, 0.72, 1.0), 5.0, 24),
        (35, -8, (0.75, 0.82, 1.0), 1.6, 24))


def direction(bearing: float, elevation: float) -> Any:
    a, e = math.radians(bearing), math.radians(elevation)
    return Vector((math.cos(a) * math.cos(e), math.sin(a) * math.cos(e), math.sin(e)))


def node(tree: Any, kind: str, inputs: dict[Any, Any], **settings: Any) -> Any:
    made = tree.nodes.new("ShaderNode" + kind)
    for name, value in settings.items():
        setattr(made, name, value)
    for name, value in inputs.items():
        if isinstance(value, bpy.types.NodeSocket):
            tree.links.new(value, made.inputs[name])
        else:
            made.inputs[name].default_value = value
    return made


def material(spec: dict[str, Any], reach: float) -> Any:
    made = bpy.data.materials.new("surface")
    made.use_nodes = True
    made.cycles.sample_as_light = False
    tree = made.node_tree
    geometry = node(tree, "NewGeometry", {})
    position = geometry.outputs["Position"]
    colour = (*spec["colour"], 1)
    if spec["decal"]:
        uv = node(tree, "VectorMath", {0: position, 1: (0.5 / reach,) * 3, 2: (0.5,) * 3}, operation="MULTIPLY_ADD")
        decal = node(tree, "TexImage", {"Vector": uv.outputs[0]}, image=bpy.data.images.load(spec["decal"]))
        colour = decal.outputs["Color"]
    inputs = {"Metallic": spec["metal"], "Roughness": spec["rough"], "Specular": 0.55}
    if spec["wear"]:
        noise = node(tree, "TexNoise", {"Vector": position, "Scale": 0.13, "Detail": 4, "Roughness": 0.7})
        shade = node(tree, "MapRange", {0: noise.outputs[0], 1: 0.32, 2: 0.6, 3: 1 - spec["wear"], 4: 1.04})
        batch = node(tree, "MapRange", {0: node(tree, "ObjectInfo", {}).outputs["Random"],
                                        3: 1 - min(spec["wear"], 0.3) * 0.7, 4: 1.05})
        for factor in (shade, batch):
            colour = node(tree, "MixRGB", {0: 1, 1: colour, 2: factor.outputs[0]}, blend_type="MULTIPLY").outputs[0]
        if spec["plating"]:
            folded = node(tree, "VectorMath", {0: position}, operation="ABSOLUTE")
            stretched = node(tree, "VectorMath", {0: folded.outputs[0], 1: (0.085, 0.14, 0)}, operation="MULTIPLY")
            near, next_near = (node(tree, "TexVoronoi", {"Vector": stretched.outputs[0], "Scale": 1}, feature=feature,
                                    distance="CHEBYCHEV", voronoi_dimensions="2D") for feature in ("F1", "F2"))
            gap = node(tree, "Math", {0: next_near.outputs[0], 1: near.outputs[0]}, operation="SUBTRACT")
            for factor in (node(tree, "MapRange", {0: near.outputs["Color"], 3: 1 - spec["plating"], 4: 1.15}),
                           node(tree, "MapRange", {0: gap.outputs[0], 2: 0.04, 3: 1 - spec["plating"] * 1.5})):
                colour = node(tree, "MixRGB", {0: 1, 1: colour, 2: factor.outputs[0]}, blend_type="MULTIPLY").outputs[0]
        if spec["bump"]:
            bump = node(tree, "Bump", {"Height": noise.outputs[0], "Strength": spec["bump"], "Distance": 3})
            inputs["Normal"] = bump.outputs[0]
    if spec["glow"]:
        facing = node(tree, "LayerWeight", {"Blend": 0.5}).outputs["Facing"]
        strength = node(tree, "MapRange", {0: facing, 2: 0.6, 3: spec["glow"], 4: spec["glow"] * 0.4})
        inputs |= {"Emission": colour, "Emission Strength": strength.outputs[0]}
    inputs["Base Color"] = (0.01, 0.01, 0.01, 1) if spec["glow"] >= 1 else colour
    tree.links.new(node(tree, "BsdfPrincipled", inputs).outputs[0], tree.nodes["Material Output"].inputs[0])
    return made


def place(data: Any) -> Any:
    made = bpy.data.objects.new("thing", data)
    bpy.context.scene.collection.objects.link(made)
    return made


def illuminate(view: Any) -> None:
    for bearing, elevation, colour, strength, softness in SUNS:
        sun = bpy.data.lights.new("sun", "SUN")
        sun.color, sun.energy, sun.angle = colour, strength, math.radians(softness)
        place(sun).rotation_euler = (view @ direction(bearing, elevation)).to_track_quat("Z", "Y").to_euler()
    world = bpy.context.scene.world = bpy.data.worlds.new("sky")
    world.use_nodes = True
    world.cycles.sampling_method = "NONE"
    tree = world.node_tree
    towards = node(tree, "VectorMath", {0: node(tree, "TexCoord", {}).outputs["Generated"],
                                        1: view @ direction(125, 58)}, operation="DOT_PRODUCT")
    ramp = node(tree, "ValToRGB", {0: towards.outputs["Value"]})
    stops = ramp.color_ramp.elements
    stops[0].color, stops[1].color = (0.03, 0.035, 0.1, 1), (0.9, 0.87, 0.82, 1)
    stops.new(0.66).color = (0.08, 0.1, 0.22, 1)
    tree.links.new(ramp.outputs[0], tree.nodes["Background"].inputs[0])


def photograph(shot: dict[str, Any], view: Any, folder: Path) -> None:
    scene = bpy.context.scene
    lens = bpy.data.cameras.new("lens")
    lens.type, lens.ortho_scale, lens.clip_end = "ORTHO", max(shot["pixels"]) / shot["density"], 2000
    scene.camera = place(lens)
    scene.camera.matrix_world = view.to_4x4() @ Matrix.Translation((*shot["centre"], 500))
    scene.render.engine = "CYCLES"
    scene.render.film_transparent = True
    scene.render.resolution_x, scene.render.resolution_y = shot["pixels"]
    scene.cycles.samples = shot["samples"]
    scene.cycles.use_denoising = scene.cycles.use_adaptive_sampling = False
    scene.cycles.caustics_reflective = False
    scene.cycles.max_bounces, scene.cycles.sample_clamp_indirect, scene.cycles.filter_width = 2, 2, 1.1
    layer = scene.view_layers[0]
    layer.use_pass_z = layer.use_pass_normal = layer.use_pass_emit = True
    scene.use_nodes = True
    files = scene.node_tree.nodes.new("CompositorNodeOutputFile")
    files.base_path, files.format.file_format, files.format.color_mode = str(folder), "OPEN_EXR", "RGBA"
    files.format.exr_codec = "NONE"
    files.file_slots.clear()
    for name in PASSES:
        scene.node_tree.links.new(scene.node_tree.nodes["Render Layers"].outputs[name], files.file_slots.new(name))
    bpy.ops.render.render()
    for name in PASSES:
        image = bpy.data.images.load(str(folder / f"{name}0001.exr"))
        pixels = np.empty(len(image.pixels), np.float32)
        image.pixels.foreach_get(pixels)
        np.save(folder / name, pixels.reshape(image.size[1], image.size[0], 4)[::-1])


def main(folder: Path) -> None:
    shot = pickle.loads((folder / "scene.pickle").read_bytes())
    bpy.ops.wm.read_factory_settings(use_empty=True)
    materials = [material(spec, shot["reach"]) for spec in shot["materials"]]
    for points, faces, index, smooth, hidden in shot["parts"]:
        mesh = bpy.data.meshes.new("part")
        mesh.from_pydata(points, [], faces)
        mesh.polygons.foreach_set("use_smooth", [True] * len(faces))
        mesh.use_auto_smooth, mesh.auto_smooth_angle = True, math.radians(smooth)
        mesh.materials.append(materials[index])
        place(mesh).is_holdout = hidden
    view = Matrix(shot["view"])
    illuminate(view)
    photograph(shot, view, folder)


if __name__ == "__main__":
    main(Path(sys.argv[-1]))
