/* Pictures by name: "ships/mite" is gfx/ships/mite.png, .webp or .jpg.
 *
 * Files are twice their logical size, but for backdrops/ and scenery/. Those in fx/ and terrain/ are strips
 * of square frames. A picture loads when it is first drawn or measured, unless it was preloaded. Until
 * its file has been downloaded it draws nothing and has no size, so measure it afresh in each frame. */
#pragma once

#include "base/asset_list.h"
#include "base/vec.h"
#include "platform/canvas.h"
#include "platform/color.h"

typedef struct Picture Picture;

/* One hash lookup, and no file is touched. Never NULL, and valid for as long as the canvas is. A name with
 * anything but letters, digits, '_', '-' and '/' names no file. */
Picture *picture_find(Canvas *canvas, const char *name);
/* Whether it has a file. Asking is never an error, and the answer is remembered. */
bool picture_exists(Canvas *canvas, Picture *picture);
/* Logical size of one frame; zero if it cannot be loaded. */
Vec2 picture_size(Canvas *canvas, Picture *picture);
/* Its most telling colour, at full brightness; unset if it is all grey. */
Color picture_colour(Canvas *canvas, Picture *picture);
/* At least 1. */
int picture_frames(Canvas *canvas, Picture *picture);

/* Puts a pack's pictures in front of the game's own, in place of any earlier pack's. Copies the list, and
 * reads each of its files afresh. Not during a frame. */
void pictures_use_pack(Canvas *canvas, const AssetList *pictures);

/* Starts decoding it in the background, in the order asked, so that first sight of it costs nothing. */
void picture_preload(Canvas *canvas, Picture *picture);
/* Preloads all of a folder, such as "fx". */
void pictures_preload_folder(Canvas *canvas, const char *folder);
/* Whether any preload is unfinished. */
bool pictures_loading(Canvas *canvas);
/* Whether any picture that is wanted has yet to be downloaded. */
bool pictures_downloading(const Canvas *canvas);
/* Whether the last frame lacked one for that reason. */
bool pictures_were_missed(const Canvas *canvas);

/* Frees the pixels of every picture once the next frame has been presented, sparing those that are drawn,
 * measured or preloaded before then. So a scene can release everything as it leaves, and what the next one
 * shares with it stays. Handles remain valid. */
void pictures_release(Canvas *canvas);
