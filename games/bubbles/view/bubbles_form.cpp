#include "games/bubbles/view/bubbles_form.h"

#include "common/core/modes.h"
#include "common/ui/mode_picker.h"
#include "common/ui/result_card.h"
#include "common/ui/settings.h"
#include "games/bubbles/view/shot_line.h"
#include "games/bubbles/view/sounds.h"

#include <QLineEdit>

namespace petka::bubbles {

BubblesForm::BubblesForm(const GameInfo& info, Services services)
    : GameForm(info, services),
      stage_(new Stage(
          toRect(kField), [this](Canvas& canvas) { painter_.paint(canvas, round_, shotLine(profile())); },
          body())),
      driver_(new RoundDriver(*this, *stage_)) {
    auto* layout = new QVBoxLayout(body());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(stage_);
    layout->addWidget(scoreboard_);
    stage_->setCursor(Qt::CrossCursor);

    QMenu* line = addMenu([] { return tr("&Line"); });
    addCommand(line, [] { return tr("&Colour…"); }, [this] { cards().open(makeLineColourCard(profile())); });
    addCommand(line, [] { return tr("&Width…"); }, [this] { cards().open(makeLineWidthCard(profile())); });

    connect(driver_, &RoundDriver::stepped, this, &BubblesForm::step);
    connect(driver_, &RoundDriver::framed, this, [this](double seconds) {
        painter_.advance(seconds);
        refresh();
    });
    whenTranslated(this, [this] { refresh(); });
}

void BubblesForm::newRound() {
    auto* card = new Card("start", info().title, Card::kNarrow + 80);
    auto* name = new QLineEdit(profile().get(settings::kPlayerName));
    name->setMaxLength(kLongestName);
    whenTranslated(name, [name] { name->setPlaceholderText(tr("Enter a name to start")); });
    setSpokenName(name, [] { return tr("Your name:"); });
    auto* nameRow = new QHBoxLayout;
    nameRow->addWidget(captioned(makeLabel(), [] { return tr("Your name:"); }));
    nameRow->addWidget(name);
    card->addLayout(nameRow);
    QPushButton* play = addModePicker(*this, *card, [this, name](const Launch& chosen) {
        profile().set(settings::kPlayerName, asName(name->text()));
        start(chosen);
    });
    if (name->text().isEmpty())
        card->setFocusProxy(name);
    const auto requireName = [play, name] { play->setEnabled(!asName(name->text()).isEmpty()); };
    connect(name, &QLineEdit::textChanged, play, requireName);
    requireName();
    addCancel(*card);
    cards().open(card);
}

void BubblesForm::start(const Launch& launch) {
    setLaunch(launch);
    round_ = Round(modeNamed(kModes, launch.mode.toStdString()), launch.seed);
    computer_ = launch.watch ? std::optional(Computer(launch.seed)) : std::nullopt;
    painter_ = {};
    driver_->begin();
}

QString BubblesForm::playerName() const {
    return computer_ ? tr("Computer") : fittedName(profile().get(settings::kPlayerName));
}

void BubblesForm::step(const Input& input) {
    for (const Event& event : round_.step(computer_ ? computer_->decide(round_) : input)) {
        painter_.show(event, round_);
        sound().play(soundOf(event));
    }
    if (round_.status().over())
        driver_->finish([this] { showResult(); });
}

void BubblesForm::refresh() {
    scoreboard_->display(round_, playerName());
    stage_->update();
}

std::optional<Record> BubblesForm::record() const {
    Record result = recordOf(status());
    if (round_.mode().marathon)
        return result;
    result.accuracyPercent = round_.accuracyPercent();
    return result.won ? std::optional(result) : std::nullopt;
}

void BubblesForm::showResult() {
    Card* card = round_.mode().marathon ? makeMarathonResult() : makeRoundResult();
    const bool failed = status().outcome == Outcome::Lost && !round_.mode().marathon;
    card->addButton([failed] { return failed ? tr("Try Again") : tr("Play Again"); },
                    [this] { start(launch().again()); });
    addWayOut(*this, *card);
    cards().open(card);
}

Card* BubblesForm::makeMarathonResult() {
    Card* card = makeResultCard(
        *this, [] { return tr("Time is up!"); }, info().mode(launch().mode)->title,
        {{[] { return tr("Points"); }, verbatim(QString::number(status().score))},
         {[] { return tr("Waves cleared"); }, verbatim(QString::number(round_.wave() - 1))},
         {[] { return tr("Accuracy"); }, verbatim(QString::number(round_.accuracyPercent()) + '%')}});
    addBest(*this, *card, record());
    return card;
}

Card* BubblesForm::makeRoundResult() {
    const bool won = status().outcome == Outcome::Won;
    const Text headline = [this, won] {
        if (!won)
            return tr("Time is up!");
        return playerName().isEmpty() ? tr("Congratulations!") : tr("Congratulations, %1!").arg(playerName());
    };
    const Text remark = [left = static_cast<int>(round_.balloons().size())] {
        return left == 0 ? tr("You popped every balloon.") : tr("%n balloon(s) got away.", nullptr, left);
    };
    Card* card = makeResultCard(
        *this, headline, remark,
        {{[] { return tr("Shots"); }, verbatim(QString::number(round_.shots()))},
         {[] { return tr("Accuracy"); }, verbatim(QString::number(round_.accuracyPercent()) + '%')},
         {[] { return tr("Time"); },
          [steps = status().steps] { return secondsWithTenths(secondsIn(steps)); }}});
    addBest(*this, *card, record());
    const QStringList modes = info().modeIds(profile());
    const QString next = modes.value(modes.indexOf(launch().mode) + 1);
    if (won && !next.isEmpty() && !modeNamed(kModes, next.toStdString()).marathon)
        card->addButton([] { return tr("Next Level"); },
                        [this, next] {
                            profile().set(settings::lastMode(info().id), next);
                            start(Launch{next, 0, launch().watch}.again());
                        });
    return card;
}

} // namespace petka::bubbles
