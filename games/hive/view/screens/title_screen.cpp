#include "games/hive/view/screens/title_screen.h"

#include "common/paint/drawing.h"
#include "games/hive/model/level_text.h"
#include "games/hive/view/board/art.h"
#include "games/hive/view/board/words.h"
#include "games/hive/view/puzzles/progress.h"
#include "games/hive/view/puzzles/unfinished.h"

#include <QBoxLayout>

namespace petka::hive {
namespace {

class Logo : public QWidget {
protected:
    void paintEvent(QPaintEvent* event) override;
};

void Logo::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Placed placed(painter, QPointF(width() / 2.0, 0.54 * height()),
                        std::min(width() / 800.0, height() / 420.0));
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
        drawInsect(painter, size);
    }
    drawLettering(painter, {0, 125}, Words::tr("The Hive"), 92);
}

} // namespace

TitleScreen::TitleScreen(const GameForm& form) : form_(form) {
    auto* play = new WordButton(PHRASE("Hive", "PLAY"), 46, [this] { emit playRequested(); });
    auto* more = new QHBoxLayout;
    more->addStretch();
    words_ = {new WordButton(PHRASE("Hive", "DAILY PUZZLE"), 22, [this] { emit dailyRequested(); }),
              new WordButton(PHRASE("Hive", "NEW PUZZLE"), 22, [this] { emit freshRequested(); }),
              new WordButton(PHRASE("Hive", "EDITOR"), 22, [this] { emit editorRequested(); })};
    for (WordButton* word : words_)
        more->addWidget(word);
    more->addStretch();
    words_.push_back(play);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(new Logo, 1);
    layout->addWidget(play, 0, Qt::AlignCenter);
    layout->addLayout(more);
    layout->addWidget(news_, 0, Qt::AlignCenter);
    auto* begun = new QHBoxLayout;
    begun->setAlignment(Qt::AlignCenter);
    begun->addStrut(38);
    layout->addLayout(begun);
    for (const Puzzle::Source source : {Puzzle::Source::Fresh, Puzzle::Source::Shared}) {
        auto* button = new QPushButton;
        connect(button, &QPushButton::clicked, this, [this, source] {
            if (const std::optional<Puzzle> left = unfinished::puzzle(form_.profile(), source))
                emit continueRequested(*left);
        });
        begun->addWidget(button);
        resumers_.emplace_back(source, button);
    }
    setFocusProxy(play);
    midnight_.setSingleShot(true);
    midnight_.setTimerType(Qt::PreciseTimer);
    connect(&midnight_, &QTimer::timeout, this, &TitleScreen::refresh);
    whenTranslated(this, [this] { refresh(); });
}

void TitleScreen::refresh() {
    const QDateTime now = QDateTime::currentDateTime();
    if (isVisible())
        midnight_.start(std::chrono::milliseconds(now.msecsTo(now.date().addDays(1).startOfDay())));
    news_->setText(dailyNews());
    for (const auto& [source, button] : resumers_) {
        const std::optional<Puzzle> left = unfinished::puzzle(form_.profile(), source);
        button->setVisible(left.has_value());
        if (left)
            button->setText(Words::tr("Continue: %1").arg(left->title(form_.info()).toLower()));
    }
}

QString TitleScreen::dailyNews() const {
    const QDate today = QDate::currentDate();
    const int days = progress::streak(form_.profile(), today);
    const QString state = progress::solvedDaily(form_.profile(), today)
                              ? Words::tr("Today's puzzle is solved.")
                              : Words::tr("Today's puzzle is waiting.");
    return days == 0 ? state : state + ' ' + Words::tr("Your streak: %n day(s).", nullptr, days);
}

void TitleScreen::resizeEvent(QResizeEvent* /*event*/) {
    const double zoom = std::min(width() / 800.0, height() / 600.0);
    for (WordButton* word : words_)
        word->setZoom(zoom);
    layout()->setContentsMargins(0, 0, 0, 10 + std::max(0, qRound(60 * (zoom - 1))));
}

void TitleScreen::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void TitleScreen::hideEvent(QHideEvent* /*event*/) {
    midnight_.stop();
}

// A timer stands still while the computer sleeps, so the date is also read whenever the player comes back.
bool TitleScreen::event(QEvent* event) {
    if (event->type() == QEvent::WindowActivate && isVisible())
        refresh();
    return QWidget::event(event);
}

void TitleScreen::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<int> move = gridMove(*event, 1))
        focusNextPrevChild(*move > 0);
    else if (!pressFocusedButton(*this, *event))
        event->ignore();
}

} // namespace petka::hive
