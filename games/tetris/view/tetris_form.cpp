#include "games/tetris/view/tetris_form.h"

#include "common/game/cards/start_card.h"
#include "common/game/round_demonstration.h"
#include "common/game/second_player.h"
#include "games/tetris/view/best_sprint.h"
#include "games/tetris/view/key_repeat_settings.h"
#include "games/tetris/view/link/link_cards.h"
#include "games/tetris/view/pictures.h"
#include "games/tetris/view/sounds.h"

namespace petka::tetris {
namespace {

const FlagSetting kGrid{"tetris/grid", true};
const FlagSetting kShadow{"tetris/shadow", true};

} // namespace

TetrisForm::TetrisForm(const GameInfo& info, const Services& services) : FormOf(info, services) {
    runner().setInputCompleter([this](Input& input) { completeInput(input); });
    takeBack_->setObjectName("take-back");
    takeBack_->hide();
    setSpokenName(takeBack_, PHRASE("Tetris", "Take back"));
    connect(takeBack_, &QAbstractButton::clicked, this, [this] { takeBackClicked_ = true; });
    runner().setMouseActionRule([this] { return mouse_.holds() || !isForTwoHere(); });
    runner().setPadRules(
        {[this](int pad) { return roundView() != nullptr ? view().seatOfPad(pad) : std::nullopt; }, true});
    playfield().setCellSize(kCell);
    buildMenus();

    connect(&runner(), &RoundRunner::framed, this, [this] {
        updateTakeBack();
        runner().sleep(mouse_.holds() ? 0 : view().stillSteps());
    });
    connect(&runner(), &RoundRunner::stepped, this, &TetrisForm::followRival);
    connect(&runner(), &RoundRunner::pickedUp, this, &TetrisForm::announceSwap);
    connect(&runner(), &RoundRunner::judged, this, [this] { view().keepIfBest(*this, runner().verdict()); });
    connect(&profile().shared(), &Profile::changed, this, &TetrisForm::followSettings);
    whenTranslated(this, [this] { followSettings(); });
}

void TetrisForm::completeInput(Input& input) {
    view().pickByClick(input);
    if (const std::optional<SteeredWell> steered = view().steeredWell())
        mouse_.complete(input[kPlacerSeat], steered->well,
                        view().scene().layout.stations[steered->side].well);
    if (std::exchange(takeBackClicked_, false))
        input[kPlacerSeat].tap(Button::Undo);
    for (SeatInput& seat : input.seats)
        seat.keyRepeat = keyRepeat_;
}

void TetrisForm::followRival() {
    look_.rivalsWell = nullptr;
    if (!launch().rival || launch().setup.mode != kSprint.id || (!rivalsSprint_ && status().steps > 1))
        return;
    try {
        Playback& playback =
            rivalsSprint_ ? *rivalsSprint_ : rivalsSprint_.emplace(info().rules, launch().rival);
        playback.seek(status().steps);
        if (playback.setup().mode == kSprint.id && !playback.setup().options.contains(kRelayedOption))
            look_.rivalsWell =
                &static_cast<const RoundOf<Game>&>(*playback.round()).game().as<Sprint>().well();
    } catch (const BadReplay&) {
        rivalsSprint_.reset(); // The player's own sprint goes on without the picture.
    }
}

void TetrisForm::updateTakeBack() {
    const std::optional<SteeredWell> steered = view().steeredWell();
    const bool offered = steered && steered->aids.sturdy > 0 && !look_.computerPlays;
    takeBack_->setVisible(offered);
    if (!offered)
        return;
    takeBack_->setEnabled(steered->well.canTakeBack(steered->aids));
    takeBack_->setText(QString("× %1").arg(steered->well.takeBacksLeft(steered->aids)));
}

void TetrisForm::buildMenus() {
    addCommand(menus().first(), PHRASE("Tetris", "&Statistics"), [this] { emit bookRequested(); });
    QMenu* view = addMenu(PHRASE("Tetris", "&View"));
    const auto addSwitch = [&](Text text, const FlagSetting& setting) {
        QAction* action = addCommand(view, std::move(text),
                                     [this, setting] { profile().set(setting, !profile().get(setting)); });
        action->setCheckable(true);
        action->setChecked(profile().get(setting));
    };
    addSwitch(PHRASE("Tetris", "&Grid"), kGrid);
    addSwitch(PHRASE("Tetris", "Landing &Shadow"), kShadow);
}

void TetrisForm::leavePlay() {
    FormOf::leavePlay();
    link_.close();
}

std::unique_ptr<WellsView> TetrisForm::viewOf(const Game& game) {
    if (launch().host != &link_)
        link_.close();
    look_.stage = launch().setup.stage ? &played() : nullptr;
    look_.computerPlays = launch().host->computerPlays();
    look_.replayed = launch().host->replays();
    rivalsSprint_.reset();
    look_.rivalsWell = nullptr;
    look_.bestSplits = look_.replayed ? std::vector<int>() : bestSplitsOf(info(), profile());
    mouse_.beginRound(isForTwoHere());
    takeBackClicked_ = false;
    followSettings();
    std::unique_ptr<WellsView> made =
        game.visit([this](const auto& model) { return tetris::makeView(model, {look_, keys()}); });
    playfield().setWorld(made->scene().layout.world);
    return made;
}

void TetrisForm::followSettings() {
    look_.grid = profile().get(kGrid);
    look_.shadow = profile().get(kShadow);
    look_.players = names();
    keyRepeat_ = keyRepeatIn(profile());
    playfield().forgetArt();
}

std::array<QString, 2> TetrisForm::names() const {
    if (const QStringList& recorded = launch().names; !recorded.isEmpty())
        return {shownRecordName(recorded.first()), shownRecordName(recorded.last())};
    if (link_.session() != nullptr)
        return link_.names();
    if (mode().againstComputer || (launch().setup.stage && !mode().forTwo))
        return {profile().name().isEmpty() ? tr("You") : profile().name(), QString()};
    if (launch().players.isEmpty() && runner().round().result().sides.size() == 1)
        return {PHRASE("Players", "Player %1")().arg(1), PHRASE("Players", "Player %1")().arg(2)};
    return {contestantName(*this, Seat::First), contestantName(*this, Seat::Second)};
}

std::vector<TitleChoice> TetrisForm::titleChoices() {
    std::vector<TitleChoice> choices = FormOf::titleChoices();
    choices.push_back({"two-computers",
                       PHRASE("Tetris", "Two Computers"),
                       PHRASE("Tetris", "Host a game on your network, or join one"),
                       {},
                       drawTwoComputers,
                       [this] { openTwoComputers(*this); },
                       TitleChoice::Group::Together,
                       {2, 2}});
    return choices;
}

void TetrisForm::openStartCard() {
    auto* card = new Card("start", showsPlay() ? info().title : PHRASE("Tetris", "Tetris for Two"),
                          Card::kMedium + 40);
    // During play the card lists every mode, which leaves no room to explain the roles.
    if (!showsPlay()) {
        auto* roles = new QHBoxLayout;
        roles->addWidget(new PictureView(info().poster, 130), 4);
        QLabel* explanation = makeParagraph(
            PHRASE("Tetris",
                   "Both play at once. Player 1 is offered three pieces and picks the one that comes next. "
                   "Player 2 places the falling piece. Who plays which role?"));
        explanation->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        roles->addSpacing(10);
        roles->addWidget(explanation, 5);
        card->addLayout(roles);
    }
    addModePicker(*this, *card);
    addCancel(*this, *card);
    cards().open(card);
}

void TetrisForm::answer(const Event& event) {
    const QRectF& well = view().scene().layout.stations[event.side].well;
    QPointF at = event.kind == Event::Kind::NextGame ? QPointF() : well.center();
    if (event.piece != Tetramino{})
        at.setX(well.left() + kCell * (event.piece.corner.x + 1.5));
    if (view().isHeard(event))
        playAt(soundOf(event), toVec(at), playfield().viewport().visible());
    if (const std::optional<Seat> seat = view().placerOf(event.side);
        seat && (event.kind == Event::Kind::Rose || event.kind == Event::Kind::Over))
        runner().rumble(*seat);
    if (event.kind == Event::Kind::Swapped)
        announceSwap();
}

void TetrisForm::announceSwap() {
    const std::optional<int> firstScore = view().scoreAtSwap();
    if (!firstScore)
        return;
    auto* card = new Card("swap", PHRASE("Tetris", "Swap Seats!"));
    card->addText([this, score = *firstScore] {
        //: %1 and %3 are players' names, of either gender, and %2 is "30 points".
        return tr("%1 has %2. Now %1 picks from the same offers, and %3 places.")
            .arg(isolated(names()[1]), points(score), isolated(names()[0]));
    });
    card->addButton(Symbol::Play, PHRASE("Tetris", "Ready"));
    card->guard();
    cards().open(card);
}

std::unique_ptr<Demonstration> demonstrate(const Showing& showing, Playfield& playfield) {
    return std::make_unique<RoundDemonstration<Game>>(
        showing, [&keys = showing.keys, &playfield,
                  look = Look{.computerPlays = true}](const Game& game, const StageInfo& stage) mutable {
            look.stage = &stage;
            std::unique_ptr<WellsView> view = makeView(game.as<StageRound>(), {look, keys});
            const Station& station = view->scene().layout.stations[0];
            const QRectF beside =
                stage.mode.forTwo ? view->scene().layout.stations[1].well : station.offers.back();
            playfield.setWorld((station.well | beside).adjusted(0, -kCell / 4, 0, kCell / 4));
            return view;
        });
}

} // namespace petka::tetris
