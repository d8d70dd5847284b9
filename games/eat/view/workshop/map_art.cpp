#include "games/eat/view/workshop/map_art.h"

#include "common/paint/sketch.h"
#include "games/eat/view/workshop/life_line.h"
#include "games/eat/view/world/creature_art.h"
#include "games/eat/view/world/depths.h"
#include "games/eat/view/world/hero_art.h"
#include "games/eat/view/world/realm_art.h"

namespace petka::eat::editing {
namespace {

Realm realmOf(const workshop::Document& document) {
    return static_cast<Realm>(document.body.indexOf(terms::kRealm));
}

void drawTile(QPainter& painter, Tile tile, Realm realm, int variant, int portalPair) {
    const double radius = Terrain::radiusOf(tile) > 0 ? Terrain::radiusOf(tile).real() : 62;
    painter.scale(radius / 100, radius / 100);
    switch (tile) {
    case Tile::Open: break;
    case Tile::Rock:
    case Tile::Pebble: drawRock(painter, realm, variant); break;
    case Tile::Well: drawWell(painter, realm, variant); break;
    case Tile::Weed: drawWeed(painter, realm, variant); break;
    case Tile::Mud: drawMud(painter, realm); break;
    case Tile::Portal: drawPortal(painter, portalPair, 0); break;
    default:
        painter.rotate(90 * (static_cast<int>(tile) - static_cast<int>(Tile::Right)));
        drawSymbol(painter, Symbol::Dash, {}, 52, QColor(255, 255, 255, 190));
    }
}

/// Returns the index of the pair that the portal in `cell` belongs to.
int portalPairAt(const workshop::Grid& grid, workshop::Cell cell) {
    int earlier = 0;
    for (int row = 0; row <= cell.row; ++row)
        earlier += static_cast<int>(std::ranges::count(
            grid.lines()[row].substr(0, row < cell.row ? std::string::npos : cell.column), 'O'));
    return std::min({earlier, grid.count('O') - 1 - earlier, 2});
}

} // namespace

void drawSurroundings(QPainter& painter, const workshop::Document& document, const QRectF& area) {
    const workshop::Grid grid = document.grid(kMap);
    const QRectF water(0, 0, grid.columns() * kChainCellUnits, grid.rows() * kChainCellUnits);
    painter.fillRect(area, shoreColour(realmOf(document)));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(water, depthsOf(realmOf(document)));
}

// Creatures are drawn larger than they are, so that they can be told apart on a whole map.
void drawMap(QPainter& painter, const workshop::Document& document, int /*layer*/, const QRect& cells) {
    const workshop::Grid grid = document.grid(kMap);
    const Realm realm = realmOf(document);
    const std::vector<LifeLine> life = LifeLine::allIn(document);
    const int ballSize = ballSizeIn(document);
    workshop::drawEachCell(painter, grid, cells, kChainCellUnits, [&](char symbol, workshop::Cell cell) {
        if (const std::size_t tile = terms::kTiles.find(symbol); tile != std::string_view::npos) {
            drawTile(painter, static_cast<Tile>(tile), realm, (cell.column * 7 + cell.row * 5) % 3,
                     symbol == 'O' ? portalPairAt(grid, cell) : 0);
        } else if (symbol == '@') {
            putHero(painter, {}, 36, {realm, 1});
        } else if (symbol == 'E') {
            painter.scale(0.55, 0.55);
            drawExit(painter);
        } else if (const auto line = std::ranges::find(life, symbol, &LifeLine::home); line != life.end()) {
            const bool threat = line->mostSize > ballSize;
            const double radius = threat ? 36 : 28;
            putCreature(painter, {}, line->species == Species::Crumb ? 14 : radius,
                        {line->species, realm, threat});
        } else {
            workshop::drawDigitTag(painter, symbol, {}, 24);
        }
    });
}

QColor groundColourOf(const workshop::Document& document) {
    return waterColour(realmOf(document), 0.4);
}

} // namespace petka::eat::editing
