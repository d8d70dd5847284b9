#include "games/hive/view/screens/logo_screen.h"

#include "common/paint/drawing.h"
#include "common/widgets/widgets.h"
#include "games/hive/model/level_text.h"
#include "games/hive/view/board/art.h"
#include "games/hive/view/board/lettering.h"
#include "games/hive/view/board/words.h"

#include <QBoxLayout>

namespace petka::hive {
namespace {

class Logo : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const Placed placed(painter, QPointF(width() / 2.0, 0.54 * height()),
                            std::min(width() / 800.0, height() / 420.0));
        const CellSet comb = parseLevels("bees: -\n..oooo\nooooooo\n..oooo").front().comb.cells();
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
            drawInsect(painter, size);
        }
        drawHeading(painter, {0, 125}, Words::tr("The Hive"), 92);
    }
};

} // namespace

LogoScreen::LogoScreen(const Theme& theme) {
    auto* play = new WordButton(Symbol::Play, PHRASE("Hive", "PLAY"), 50, [this] { emit playRequested(); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 10, 10, 44);
    layout->addLayout(makeTopRow(theme, this, [this] { emit backRequested(); }));
    layout->addWidget(new Logo, 1);
    layout->addWidget(play, 0, Qt::AlignCenter);
    setFocusProxy(play);
}

void LogoScreen::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(moveFocusByArrow(*this, *event));
}

} // namespace petka::hive
