#include "games/eat/view/eat_form.h"

#include "common/game/cards/start_card.h"
#include "common/game/second_player.h"
#include "common/widgets/question_card.h"
#include "games/eat/view/modes/arena_view.h"
#include "games/eat/view/sounds.h"

namespace petka::eat {

namespace {

Box areaShownOf(const Round& round) {
    return round.field();
}

Box areaShownOf(const StageRound& round) {
    return round.view().area();
}

Box areaShownOf(const auto& owner) {
    return owner.world().view().area();
}

} // namespace

EatForm::EatForm(const GameInfo& info, const Services& services) : FormOf(info, services) {
    column().insertWidget(0, buttonBar_);
    column().addWidget(statusBar_);
    runner().setInputCompleter([this](Input& input) {
        input.fieldShape = fieldShape();
        if (!mode().forTwo)
            lendSecondSeatsKeys(input);
    });
    runner().setPadRules(
        {[this](int pad) { return std::optional(mode().forTwo ? seatOfPadInArena(pad) : Seat::First); }});
    QMenu* menu = menus().first();
    offerWhile(menu,
               addCommand(
                   menu, [] { return tr("End Game") + "\tEsc"; }, [this] { endRound(); }),
               [this] { return inPlay() && onBlackField_; });

    connect(&runner(), &RoundRunner::framed, this, [this] { endButton_->setEnabled(inPlay()); });
    whenTranslated(this, [this] { redraw(); });
}

QWidget* EatForm::buildButtonBar() {
    auto* bar = new QFrame;
    bar->setStyleSheet(
        ".QFrame { background: black; border-bottom: 1px solid #55586A; } QPushButton { padding: 3px 14px; }");
    bar->setMouseTracking(true);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(14, 5, 14, 6);
    const auto add = [&](Text text, void (EatForm::*action)()) {
        auto* button = captioned(new QPushButton, std::move(text));
        button->setFocusPolicy(Qt::NoFocus); // Enter and Esc are the keys for these buttons.
        button->setMouseTracking(true);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    add(PHRASE("Eat", "New Game"), &EatForm::openStartCard);
    endButton_ = add(PHRASE("Eat", "End Game"), &EatForm::askToEnd);
    row->addStretch();
    return bar;
}

// The pointer steers the ball, so it can overshoot onto the button, and a click there can be an accident.
void EatForm::askToEnd() {
    cards().open(makeQuestionCard(PHRASE("Eat", "End this round?"),
                                  PHRASE("Eat", "The food that you have eaten so far will be counted."),
                                  PHRASE("Eat", "End Game"), [this] { endRound(); }));
}

void EatForm::openStartCard() {
    auto* card = new Card("start", PHRASE("Eat", "New Game"), Card::kNarrow + 80);
    card->addText(PHRASE("Eat", "Select a difficulty level:"), "heading");
    addModePicker(*this, *card);
    addCancel(*this, *card);
    cards().open(card);
}

Vec EatForm::fieldShape() const {
    const QSize size = playfield().size();
    return size.isEmpty() ? kFieldUnits : Vec{size.width(), size.height()};
}

RoundOptions EatForm::optionsFor(const Launch& launch) const {
    if (hasWorld(launch.setup))
        return {};
    return {{"waits", launch.origin == Launch::Origin::CommandLine ? 0 : 1},
            {"width", fieldShape().x.whole()},
            {"height", fieldShape().y.whole()}};
}

std::unique_ptr<ViewOf<Event>> EatForm::viewOf(const Game& game) {
    onBlackField_ = !hasWorld(launch().setup);
    buttonBar_->setVisible(onBlackField_);
    statusBar_->setVisible(onBlackField_);
    return game.visit([this](const auto& model) { return eat::makeView(model, *this, *statusBar_); });
}

void EatForm::answer(const Event& event) {
    const Box shown = game().visit([](const auto& model) { return areaShownOf(model); });
    playAt(soundOf(event), event.ball.centre == Vec{} ? shown.centre() : event.ball.centre, toRect(shown));
    if (event.kind == Event::Kind::Eaten || event.kind == Event::Kind::Spared)
        runner().rumble(event.seat);
    if (event.kind == Event::Kind::Swallowed)
        runner().rumble(otherSeat(event.seat));
}

// Esc also closes the pause card, so one press too many must not end the round.
void EatForm::escape() {
    if (runner().phase() == RoundRunner::Phase::Countdown || !onBlackField_)
        pause();
    else
        endRound();
}

void EatForm::endRound() {
    Input stop;
    stop.stop = true;
    runner().step(stop);
}

void EatForm::keyPressEvent(QKeyEvent* event) {
    if (physicalKey(*event).key() == Qt::Key_Return && !event->isAutoRepeat() && cards().empty() &&
        showsPlay() && onBlackField_)
        openStartCard();
    else
        GameForm::keyPressEvent(event);
}

} // namespace petka::eat
