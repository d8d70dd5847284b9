#include "games/bubbles/view/scoreboard.h"

#include "common/paint/theme.h"

#include <QGridLayout>
#include <QtMath>

namespace petka::bubbles {
namespace {

constexpr QColor kAmpleTime(0x2B, 0x9A, 0x3E);
constexpr int kStepsPerNotch = 24;

} // namespace

Scoreboard::Scoreboard() : time_(new Meter("#D5DDE8", kAmpleTime, kRoundSteps / kStepsPerNotch)) {
    setObjectName("scoreboard");
    setStyleSheet("#scoreboard { background: white; border-top: 1px solid #C4CEDC; }");
    setSpokenName(time_, PHRASE("Bubbles", "Time left"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(18, 9, 18, 5);
    grid->setVerticalSpacing(3);
    grid->addWidget(time_, 0, 0, 1, 3);
    grid->addWidget(hit_, 1, 0);
    grid->addWidget(points_, 1, 1, Qt::AlignCenter);
    grid->addWidget(seconds_, 1, 2, Qt::AlignRight);
    grid->addWidget(shots_, 2, 0);
    grid->addWidget(wave_, 2, 1, Qt::AlignCenter);
    grid->addWidget(player_, 2, 2, Qt::AlignRight);
    for (int column = 0; column < 3; ++column)
        grid->setColumnStretch(column, 1);
}

void Scoreboard::setPlayer(const QString& player) {
    player_->setText(player);
    shown_.reset();
}

void Scoreboard::display(const Park& round, int wave) {
    const int notches = round.stepsLeft() / kStepsPerNotch;
    time_->setValue(notches);
    const double swing =
        reducedMotion_ ? 0 : (1 - std::cos(2 * M_PI * secondsIn(notches * kStepsPerNotch))) / 2;
    time_->setLook(round.lowOnTime() ? blend(Qt::red, Qt::yellow, swing) : kAmpleTime, round.lowOnTime());
    const std::array counts{round.popped(), round.status().score, round.secondsLeft(), round.shots(), wave};
    if (std::exchange(shown_, counts) == counts)
        return;
    hit_->setText(tr("Balloons hit: %1").arg(round.popped()));
    points_->setText(points(round.status().score));
    seconds_->setText(tr("%n second(s) left", nullptr, round.secondsLeft()));
    shots_->setText(tr("Shots: %1").arg(round.shots()));
    wave_->setText(wave > 0 ? tr("Wave %1").arg(wave) : QString());
}

} // namespace petka::bubbles
