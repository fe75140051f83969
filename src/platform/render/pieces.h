/* The pieces into which an image breaks: cells with ragged edges that glow as if torn hot. */
#pragma once

#include "platform/render/image.h"

/* The pivot of a piece, in the image's pixels from the image's own pivot. Pieces count from 1. */
Vec2 image_piece_centre(const Image *image, int piece);
/* Made on first use, and freed with the image. */
Image *image_piece(Image *image, int piece);
