#include "games/adventures/view/campaign/ground.h"

#include <QtMath>

namespace petka::adventures {
namespace {

constexpr int kSquareTiles = 2;
constexpr double kTile = kTileUnits;

constexpr QColor kCastShadow(12, 12, 30, 48);

/// Returns the index of the cached square that holds a tile's column or row, which may be negative.
int squareOf(int tile) {
    return qFloor(static_cast<double>(tile) / kSquareTiles);
}

void eachCell(const QRect& tiles, const std::function<void(Cell)>& visit) {
    for (int row = tiles.top(); row <= tiles.bottom(); ++row)
        for (int column = tiles.left(); column <= tiles.right(); ++column)
            visit({column, row});
}

/// Whether `test` holds for the cell or for any of its eight neighbours.
bool anyAround(Cell cell, const std::function<bool(Cell)>& test) {
    bool any = false;
    eachCell({cell.column - 1, cell.row - 1, 3, 3}, [&](Cell other) { any = any || test(other); });
    return any;
}

/// Draws a crack in a wall. An `obvious` crack has bright light shining through it.
void drawCrack(const Sketch& sketch, bool obvious) {
    for (const auto& [colour, width] :
         {std::pair{QColor(255, 236, 170, obvious ? 255 : 70), 7.0}, {kOutline, obvious ? 4.0 : 3.0}}) {
        sketch.line({{36, 6}, {46, 22}, {32, 38}, {46, 54}, {38, 74}}, colour, width);
        sketch.line({{10, 30}, {32, 38}}, colour, width - 1);
        sketch.line({{46, 54}, {60, 46}, {71, 52}}, colour, width - 1);
    }
}

void drawPuddle(const Sketch& sketch, int variety) {
    sketch.patch({0, 0, kTile, kTile}, QColor(90, 180, 240, 105));
    const QPointF glint(14 + variety % 34, 20 + variety / 5 % 44);
    sketch.line({glint, glint + QPointF(16, -8)}, QColor(255, 255, 255, 190), 3);
    if (variety % 3 == 0)
        Sketch(sketch.painter(), Qt::white, 1.5).disc({62, 22}, 6, QColor(255, 255, 255, 70));
}

} // namespace

QRect tilesIn(const QRectF& area) {
    return {QPoint(qFloor(area.left() / kTile), qFloor(area.top() / kTile)),
            QPoint(qFloor(area.right() / kTile), qFloor(area.bottom() / kTile))};
}

Ground::Ground(const StageRound& round)
    : plan_(&round.plan()), look_(&lookOf(plan_->location)), shown_(plan_->rows) {
    const auto isFound = [&](Cell cell) {
        return plan_->roomAt(cell) != Plan::kNoRoom && !round.isHidden(plan_->roomAt(cell));
    };
    for (const Cell cell : plan_->terrain.cells()) {
        const char symbol = plan_->symbolAt(cell);
        if (symbol == ' ')
            continue;
        char& shown = shown_[cell.row][cell.column];
        if (!anyAround(cell, isFound))
            shown = ' ';
        else if (symbol == '%' && round.fight().terrain.at(cell) != Tile::Crack)
            shown = '.';
    }
    for (int room = 0; room < std::ssize(plan_->rooms); ++room)
        if (round.isHidden(room))
            hidden_.push_back(tilesIn(toRect(plan_->rooms[room].bounds.grown(2 * kTileUnits))));
    findFurniture();
}

Ground::Ground(const Plan& plan) : plan_(&plan), look_(&lookOf(plan.location)), shown_(plan.rows) {
    const auto isInside = [&](Cell cell) { return plan.symbolAt(cell) != '#' && plan.symbolAt(cell) != ' '; };
    for (const Cell cell : plan.terrain.cells())
        if (plan.symbolAt(cell) == '#' && !anyAround(cell, isInside))
            shown_[cell.row][cell.column] = ' ';
    findFurniture();
}

char Ground::shownAt(Cell cell) const {
    return plan_->symbolAt(cell) == ' ' ? ' ' : shown_[cell.row][cell.column];
}

// Groups equal furniture characters into rectangles, growing each first to the right and then down.
void Ground::findFurniture() {
    for (const Cell cell : plan_->terrain.cells()) {
        const char symbol = shownAt(cell);
        const auto isFree = [&](Cell other) {
            return shownAt(other) == symbol && std::ranges::none_of(furniture_, [&](const Furnishing& piece) {
                       return piece.tiles.contains(other.column, other.row);
                   });
        };
        if (terms::kFurniture.find(symbol) == std::string_view::npos || !isFree(cell))
            continue;
        QRect tiles(cell.column, cell.row, 1, 1);
        while (isFree({tiles.right() + 1, cell.row}))
            tiles.adjust(0, 0, 1, 0);
        while (isFree({tiles.left(), tiles.bottom() + 1}) && isFree({tiles.right(), tiles.bottom() + 1}))
            tiles.adjust(0, 0, 0, 1);
        furniture_.push_back({tiles, symbol});
    }
}

void Ground::paint(Canvas& canvas, const Darkness& darkness) const {
    const QRect tiles = tilesIn(canvas.viewport().visible());
    const QRect squares(QPoint(squareOf(tiles.left()), squareOf(tiles.top())),
                        QPoint(squareOf(tiles.right()), squareOf(tiles.bottom())));
    eachCell(squares, [&](Cell square) {
        paintSquare(canvas,
                    {square.column * kSquareTiles, square.row * kSquareTiles, kSquareTiles, kSquareTiles},
                    darkness);
    });
}

// The darkness is cached with the square, unless a moving light falls on the square.
void Ground::paintSquare(Canvas& canvas, const QRect& tiles, const Darkness& darkness) const {
    const QRectF area(QPointF(tiles.topLeft()) * kTile, QSizeF(tiles.size()) * kTile);
    const double scale = canvas.viewport().scale();
    const bool lit = darkness.isDay();
    const std::optional<int> steadyLight = lit ? std::nullopt : darkness.steadyLightOn(area);
    // A moving light is veiled tile by tile, since only the tiles on its edge have to be blended.
    std::vector<std::pair<QRectF, Darkness::Veil>> moving;
    if (!lit && !steadyLight)
        eachCell(tiles, [&](Cell cell) {
            const QRectF tile(cell.column * kTile, cell.row * kTile, kTile, kTile);
            moving.emplace_back(tile, darkness.veil(tile, canvas.pixelsOf(tile).size()));
        });
    const auto isOpaque = [](const auto& tile) { return tile.second.opaque; };
    if (steadyLight == 0 || (!moving.empty() && std::ranges::all_of(moving, isOpaque))) {
        canvas.fill(area, kNight);
        return;
    }
    const auto secrets =
        std::ranges::count_if(hidden_, [&](const QRect& room) { return room.intersects(tiles); });
    const auto variant = static_cast<int>(qHashMulti(0, steadyLight.value_or(-1), secrets));
    canvas.backdrop(
        {"ground", tiles.x(), tiles.y(), variant}, area.topLeft(), {{}, area.size()}, [&](QPainter& painter) {
            {
                const Placed map(painter, -area.topLeft());
                draw(painter, tiles);
            }
            painter.resetTransform();
            const QRectF covered = area.adjusted(0, 0, 2, 2);
            const Darkness::Veil steady =
                steadyLight ? darkness.veil(covered, (covered.size() * scale).toSize()) : Darkness::Veil();
            painter.drawImage(0, 0, steady.picture);
            if (steady.opaque)
                painter.fillRect(painter.window(), kNight);
        });
    for (const auto& [tile, veil] : moving) {
        if (veil.opaque)
            canvas.fill(tile, kNight);
        else if (!veil.picture.isNull())
            canvas.pixels(tile.topLeft(), veil.picture);
    }
}

void Ground::draw(QPainter& painter, const QRect& tiles) const {
    const Sketch sketch(painter, {}, 2);
    const auto onEachTile = [&](const QRect& range, const std::function<void(Cell)>& drawTile) {
        eachCell(range, [&](Cell cell) {
            const Placed placed(painter, QPointF(cell.column, cell.row) * kTile);
            drawTile(cell);
        });
    };
    // Draw one more row and column, for the pixels that the square's edge cuts.
    onEachTile(tiles.adjusted(0, 0, 1, 1), [&](Cell cell) { drawBase(sketch, cell); });
    for (const Furnishing& piece : furniture_)
        if (piece.tiles.adjusted(-1, -1, 1, 1).intersects(tiles))
            drawFurniture(sketch, piece);
    onEachTile(tiles, [&](Cell cell) {
        if (isWall(cell))
            drawWall(sketch, cell);
    });
}

void Ground::drawBase(const Sketch& sketch, Cell cell) const {
    const char symbol = shownAt(cell);
    if (symbol == ' ' || isWall(cell)) {
        drawBeyond(sketch, cell);
        return;
    }
    // A tile with an object on it takes the flooring that most of its neighbours have.
    const auto beside = [&](char other) {
        return std::ranges::count_if(kSides, [&](Cell side) { return shownAt(cell + side) == other; });
    };
    const bool second =
        symbol == ',' || (symbol != '.' && beside(',') >= std::max<std::ptrdiff_t>(1, beside('.')));
    if (symbol == '~')
        drawStreets(sketch, cell);
    else
        drawFloor(sketch, second ? look_->secondFloor : look_->floor, cell);
    if (plan_->isWet(cell) && symbol != '~')
        drawPuddle(sketch, varietyOf(cell));
    if (symbol == '!')
        drawStrip(sketch, plan_->machine);
    if (symbol == '+' || symbol == 'D')
        sketch.patch({0, 0, kTile, kTile}, withAlpha(look_->walls.top, 0.3));
    for (int side = 0; side < 4; ++side) {
        const Placed turned(sketch.painter(), {kTile / 2, kTile / 2}, 1, 90 * side);
        const char neighbour = shownAt(cell + kSides[side]);
        if (symbol == '~' && neighbour != '~' && !isWall(cell + kSides[side]))
            sketch.box({26, -42, 14, 84}, look_->walls.top, 0);
        if (side >= 2 && isWall(cell + kSides[side]))
            sketch.patch({26, -40, 14, kTile}, kCastShadow);
    }
    if (symbol != '=')
        return;
    const bool upright = shownAt(cell + kSides[0]) != '=' && shownAt(cell + kSides[2]) != '=';
    const Placed turned(sketch.painter(), {upright ? kTile : 0, 0}, 1, upright ? 90 : 0);
    drawLowThing(sketch, look_->low);
}

void Ground::drawBeyond(const Sketch& sketch, Cell cell) const {
    if (plan_->location == Location::Roof) {
        drawStreets(sketch, cell);
        return;
    }
    const QColor colour(look_->beyond);
    drawFloor(sketch,
              {plan_->location == Location::CarPark ? Flooring::Grass : Flooring::Panels, look_->beyond},
              cell);
    if (plan_->location == Location::CarPark && varietyOf(cell) % 3 == 0)
        for (int tuft = 0; tuft < 5; ++tuft)
            sketch.dot(QPointF(40, 40) + polar(17, 72 * tuft + varietyOf(cell)), 19,
                       colour.darker(105 + 6 * tuft));
}

void Ground::drawWall(const Sketch& sketch, Cell cell) const {
    const QColor top(look_->walls.top);
    const auto isOpen = [&](Cell side) { return !isWall(cell + side); };
    // The edge of a roof has no wall that would hide the view.
    const auto isRoof = [&](Cell at) { return !isWall(at) && shownAt(at) != '~' && shownAt(at) != ' '; };
    if (plan_->location == Location::Roof && !anyAround(cell, isRoof))
        return;
    sketch.patch({0, 0, kTile, kTile}, top);
    for (int side = 0; side < 4; ++side) {
        const Placed turned(sketch.painter(), {kTile / 2, kTile / 2}, 1, 90 * side);
        if (isOpen(kSides[side])) {
            sketch.patch({32, -40, 8, kTile}, top.lighter(118));
            sketch.patch({37, -40, 3, kTile}, top.darker(170));
        }
    }
    if (isOpen({0, 1}) && shownAt(cell + Cell{0, 1}) != ' ') {
        const Placed face(sketch.painter(), {0, kTile - kWallFaceUnits});
        sketch.patch({0, -3, kTile, 3}, top.darker(170));
        sketch.patch({0, 0, kTile, kWallFaceUnits}, look_->walls.face);
        if (shownAt(cell) != '%')
            drawHanging(sketch, look_->walls.hanging, varietyOf(cell));
        sketch.patch({0, kWallFaceUnits - 8, kTile, 8}, QColor(look_->walls.face).darker(160));
    }
    if (shownAt(cell) == '%')
        drawCrack(sketch, plan_->location <= Location::Library);
}

void Ground::drawFurniture(const Sketch& sketch, const Furnishing& piece) const {
    const QRectF area(QPointF(piece.tiles.topLeft()) * kTile, QSizeF(piece.tiles.size()) * kTile);
    // Round things, such as trees and people, stand on the lower part of their tiles.
    sketch.patch(piece.symbol == 'O' ? area.adjusted(8, 46, -4, 2) : area.adjusted(8, 24, 4, 7), kCastShadow,
                 17);
    const Placed placed(sketch.painter(), area.center());
    QRectF own({}, area.size());
    own.moveCenter({});
    look_->furniture[terms::kFurniture.find(piece.symbol)](
        {sketch, own, varietyOf({piece.tiles.x(), piece.tiles.y()})});
}

} // namespace petka::adventures
