#include "games/adventures/view/workshop/map_art.h"

#include "games/adventures/model/campaign/map_reader.h"
#include "games/adventures/view/art/enemy_art.h"
#include "games/adventures/view/art/fixtures.h"
#include "games/adventures/view/art/people.h"
#include "games/adventures/view/campaign/ground.h"

namespace petka::adventures::editing {
namespace {

Location locationOf(const workshop::Document& document) {
    return static_cast<Location>(document.body.indexOf(terms::kPlace));
}

/// Returns as much of a plan as the art needs.
Plan outlineOf(const workshop::Document& document, const workshop::Grid& grid) {
    Plan plan;
    plan.location = locationOf(document);
    plan.duty = static_cast<Duty>(document.body.indexOf(terms::kStations));
    plan.machine = static_cast<Machine>(document.body.indexOf(terms::kStrips));
    plan.weaponToFind = static_cast<Weapon>(document.body.indexOf(terms::kFind));
    plan.rows = grid.lines();
    plan.terrain = Terrain(grid.columns(), grid.rows());
    return plan;
}

void drawThing(QPainter& painter, const Plan& plan, Cell cell) {
    const char symbol = plan.symbolAt(cell);
    if (const Kind* kind = kindOf(symbol)) {
        drawEnemy(painter, *kind, {}, std::min(1.0, 62 / artOf(*kind).half));
    } else if (const std::size_t item = terms::kItems.find(symbol); item != std::string_view::npos) {
        drawItem(painter, static_cast<Item::Type>(item), plan);
    } else if (const std::size_t side = std::string_view(">v<^").find(symbol);
               side != std::string_view::npos) {
        painter.rotate(90 * static_cast<double>(side));
        drawBelt(painter, 0);
    } else if (symbol >= '1' && symbol <= '9') {
        drawSymbol(painter, Symbol::Burst, {}, 38, kRedInk);
        workshop::drawDigitTag(painter, symbol, {}, 20);
    } else if (symbol == '+' || symbol == 'D') {
        const bool isUpright =
            plan.symbolAt(cell + Cell{0, 1}) == '#' || plan.symbolAt(cell + Cell{0, -1}) == '#';
        painter.rotate(isUpright ? 90 : 0);
        drawDoor(painter, symbol == 'D' ? Tile::LockedDoor : Tile::ShutDoor);
    }
    switch (symbol) {
    case '@': drawStudent(painter, 0); break;
    case 'E': drawExit(painter, true); break;
    case 'F': drawSleepwalker(painter, {}); break;
    case 'G': drawStation(painter, plan.duty, false); break;
    case 'X': drawBoxes(painter, varietyOf(cell) % 6); break;
    case 'P': drawPrinter(painter, false); break;
    default: break;
    }
}

} // namespace

void drawSurroundings(QPainter& painter, const workshop::Document& document, const QRectF& area) {
    painter.fillRect(area, QColor(lookOf(locationOf(document)).beyond).darker(150));
}

// The ground is kept to the map, since it is drawn one tile beyond what is asked for.
void drawMap(QPainter& painter, const workshop::Document& document, int /*layer*/, const QRect& cells) {
    const workshop::Grid grid = document.grid(kMap);
    const Plan plan = outlineOf(document, grid);
    {
        const Placed clipped(painter, {});
        painter.setClipRect(QRect(0, 0, grid.columns() * kTileUnits, grid.rows() * kTileUnits),
                            Qt::IntersectClip);
        Ground(plan).draw(painter, cells & QRect(0, 0, grid.columns(), grid.rows()));
    }
    workshop::drawEachCell(painter, grid, cells, kTileUnits, [&](char /*symbol*/, workshop::Cell cell) {
        drawThing(painter, plan, {cell.column, cell.row});
    });
}

QColor groundColourOf(const workshop::Document& document) {
    return lookOf(locationOf(document)).floor.colour;
}

} // namespace petka::adventures::editing
