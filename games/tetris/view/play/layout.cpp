#include "games/tetris/view/play/layout.h"

namespace petka::tetris {
namespace {

QRectF inCells(double x, double y, double width, double height) {
    return {x * kCell, y * kCell, width * kCell, height * kCell};
}

std::array<QRectF, kOffers> columnOf(const QRectF& first, double cellsApart) {
    return {first, first.translated(0, cellsApart * kCell), first.translated(0, 2 * cellsApart * kCell)};
}

} // namespace

Layout originalLayout() {
    return {.world = inCells(0, 0, 39, 26.5),
            .heading = inCells(9, 0.6, 21, 1.3),
            .panels = {inCells(0.6, 2.5, 7.5, 23), inCells(30.9, 2.5, 7.5, 23)},
            .stations = {Station{inCells(9, 2.5, kColumns, kRows), columnOf(inCells(23, 2.5, 7, 7), 8)}}};
}

Layout matchLayout(int leftSide) {
    Layout layout{.world = inCells(0, 0, 47, 24.5),
                  .heading = inCells(0.4, 0.4, 46.2, 2.6),
                  .panels = {inCells(0.4, 3.6, 7.1, kLowRows), inCells(39.5, 3.6, 7.1, kLowRows)},
                  .leftSide = leftSide};
    layout.stations[leftSide] = {inCells(8, 3.6, kNarrowColumns, kLowRows),
                                 columnOf(inCells(19, 6.6, 4.2, 4.2), 4.9)};
    layout.stations[1 - leftSide] = {inCells(29, 3.6, kNarrowColumns, kLowRows),
                                     columnOf(inCells(23.8, 6.6, 4.2, 4.2), 4.9)};
    return layout;
}

Layout singleLayout(int columns) {
    const int left = 16 - columns / 2;
    return {.world = inCells(0, 0, 38, 24.5),
            .heading = inCells(0.5, 0.4, 37, 2.6),
            .panels = {inCells(0.5, 3.6, 8.3, kLowRows), inCells(29.7, 3.6, 7.8, kLowRows)},
            .stations = {Station{inCells(left, 3.6, columns, kLowRows),
                                 columnOf(inCells(left + columns + 1.1, 6.6, 4.8, 4.8), 5.5)}}};
}

} // namespace petka::tetris
