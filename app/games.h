#pragma once

/// The catalog: one line for each game, in the order of the menu. An id is the name of a folder in `games`,
/// and of a namespace that defines `entry()` for the window and `commandLineEntry()` for petka-cli.
// clang-format off
#define PETKA_GAMES(GAME) \
    GAME(hive) \
    GAME(bubbles) \
    GAME(adventures) \
    GAME(tetris) \
    GAME(eat) \
    /* the end of the list */
// clang-format on
