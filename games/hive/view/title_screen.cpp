#include "games/hive/view/title_screen.h"

#include "common/ui/drawing.h"
#include "games/hive/model/level_text.h"
#include "games/hive/view/art.h"

#include <QBoxLayout>

namespace petka::hive {

TitleScreen::TitleScreen(std::function<void()> play) {
    auto* button = new WordButton([] { return tr("PLAY"); }, 46, std::move(play));
    auto* layout = new QVBoxLayout(this);
    layout->addStretch(8);
    layout->addWidget(button, 0, Qt::AlignCenter);
    layout->addStretch(1);
    setFocusProxy(button);
}

void TitleScreen::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Placed placed(painter, QPointF(width() / 2.0, 0.39 * height()),
                        std::min(width() / 800.0, height() / 560.0));
    const CellSet comb = parseLevels("bees: -\n..oooo\nooooooo\n..oooo").front().comb;
    const CombGeometry geometry(comb, {-330, -200, 660, 260}, 52);
    drawComb(painter, comb, geometry);
    for (const Cell cell : comb) {
        const Placed inCell(painter, geometry.centreOf(cell));
        if (cell.x() >= 3 && cell.x() <= 11 && cell != Cell{0, 2} && cell != Cell{2, 5})
            drawHoney(painter, geometry.radius());
    }
    for (const auto& [cell, size, degrees] :
         {std::tuple{Cell{1, 3}, 105.0, 8.0}, {{0, 0}, 36.0, 50.0}, {{2, 7}, 32.0, -40.0}}) {
        const Placed bee(painter, geometry.centreOf(cell), 1, degrees);
        drawSvg(painter, "hive/bee", squareAround({}, size));
    }
    drawLettering(painter, {0, 125}, tr("The Hive"), 92);
}

} // namespace petka::hive
