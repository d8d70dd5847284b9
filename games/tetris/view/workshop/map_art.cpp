#include "games/tetris/view/workshop/map_art.h"

#include "common/paint/scenery.h"
#include "games/tetris/view/art.h"
#include "games/tetris/view/campaign/backdrops.h"
#include "games/tetris/view/campaign/characters.h"

namespace petka::tetris::editing {

static_assert(kMap.cellUnits == kCell);

int chapterOf(const workshop::Document& document) {
    return 1 + roomOf(std::max(1, workshop::numberIn(document.header.value("chapter"))));
}

void drawSurroundings(QPainter& painter, const workshop::Document& document, const QRectF& area) {
    {
        const double scale = std::max(area.width() / kScene.width(), area.height() / kScene.height());
        const Placed placed(painter, area.center() - scale * kScene.center(), scale);
        drawBackdrop(painter, chapterOf(document));
    }
    const QRectF well(0, 0, document.grid(kMap).columns() * kCell, terms::kMapRows * kCell);
    drawGrid(painter, well, true, skinOfChapter(chapterOf(document)));
    if (document.body.has(terms::kWho.name)) {
        const Placed placed(painter, well.bottomRight() + QPointF(80, -62), 0.9);
        drawCharacter(painter, static_cast<Character>(document.body.indexOf(terms::kWho)), {});
    }
}

// A match against a rival is played in empty wells, so its map is only hinted at.
void drawMap(QPainter& painter, const workshop::Document& document, int /*layer*/, const QRect& cells) {
    const Skin skin = skinOfChapter(chapterOf(document));
    painter.setOpacity(document.body.indexOf(terms::kTask) >= static_cast<int>(Task::Kind::Rival) ? 0.2 : 1);
    workshop::drawEachCell(painter, document.grid(kMap), cells, kMap.cellUnits,
                           [&](char symbol, workshop::Cell /*cell*/) {
                               painter.translate(-kCell / 2, -kCell / 2);
                               drawBlock(painter, Block::written(symbol).value_or(Block{}), skin);
                           });
    painter.setOpacity(1);
}

QColor groundColourOf(const workshop::Document& document) {
    return plateColourOf(skinOfChapter(chapterOf(document)));
}

} // namespace petka::tetris::editing
