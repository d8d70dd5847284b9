#include "games/hive/view/title_screen.h"

#include "common/ui/drawing.h"
#include "common/ui/widgets.h"
#include "games/hive/model/level_text.h"
#include "games/hive/view/art.h"
#include "games/hive/view/progress.h"

#include <QBoxLayout>

namespace petka::hive {

TitleScreen::TitleScreen(const Profile& profile, const Listener& listener)
    : profile_(profile), news_(makeParagraph([this] { return dailyNews(); }, "note")) {
    auto* play = new WordButton([] { return tr("PLAY"); }, 46, listener.play);
    auto* more = new QHBoxLayout;
    more->addStretch();
    more->addWidget(new WordButton([] { return tr("DAILY PUZZLE"); }, 22, listener.daily));
    more->addWidget(new WordButton([] { return tr("NEW PUZZLE"); }, 22, listener.fresh));
    more->addWidget(new WordButton([] { return tr("EDITOR"); }, 22, listener.editor));
    more->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->addStretch(16);
    layout->addWidget(play, 0, Qt::AlignCenter);
    layout->addLayout(more);
    layout->addWidget(news_);
    layout->addStretch(1);
    setFocusProxy(play);
}

QString TitleScreen::dailyNews() const {
    const QDate today = QDate::currentDate();
    const int days = progress::streak(profile_, today);
    const QString state = progress::solvedDaily(profile_, today) ? tr("Today's puzzle is solved.")
                                                                 : tr("Today's puzzle is waiting.");
    return days == 0 ? state : state + ' ' + tr("Your streak: %n day(s).", nullptr, days);
}

void TitleScreen::showEvent(QShowEvent* /*event*/) {
    news_->setText(dailyNews());
}

void TitleScreen::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<int> move = gridMove(*event, 1))
        focusNextPrevChild(*move > 0);
    else
        event->ignore();
}

void TitleScreen::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Placed placed(painter, QPointF(width() / 2.0, 0.37 * height()),
                        std::min(width() / 800.0, height() / 640.0));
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
