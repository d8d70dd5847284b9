#include "common/game/real_time_form.h"

#include "common/game/cards/continue_card.h"
#include "common/game/cards/gesture_row.h"
#include "common/game/cards/start_card.h"
#include "common/game/screens/goal_list.h"
#include "common/game/screens/replay_words.h"
#include "common/game/screens/twist_art.h"
#include "common/input/gamepads.h"
#include "common/paint/faces.h"
#include "common/paint/lettering.h"
#include "common/storage/challenge_history.h"
#include "common/text/challenge.h"
#include "common/widgets/question_card.h"
#include "common/widgets/zoom.h"

namespace petka {
namespace {

void addGoals(const GameForm& form, const AnyRound& round, Card& card) {
    if (const StageInfo* stage = form.stage())
        card.addWidget(makeProgressList(form.info().theme, *stage, round.result()));
    else
        card.addText(form.mode().detail);
}

/// Makes the card that shows a new round's goals. The round waits, hidden, until the card is closed.
Card* makeReadyCard(GameForm& form, const AnyRound& round, const RoundView& view) {
    auto* card = new Card("ready", form.mode().title, Card::kNarrow + 80);
    addGoals(form, round, *card);
    if (const Stage* file = form.launch().setup.stage.get(); file != nullptr && !file->author.empty())
        card->addText([author = QString::fromStdString(
                           file->author)] { return PHRASE("Stages", "Author: %1")().arg(isolated(author)); },
                      "note");
    if (const SharedReplay& rival = form.launch().rival)
        card->addText(
            [&game = form.info(), rival] {
                //: %1 is a player's name, of either gender, and %2 their result.
                return PHRASE("Replays", "The run to beat: %1, %2")().arg(
                    namesOfReplay(rival->header), resultOfReplay(game, rival->header));
            },
            "cheer");
    for (const Twist twist : form.launch().setup.conditions().twists)
        card->addText(describeTwist(twist, form.info()), "note");
    if (form.launch().setup.mode == kChallenge)
        card->addText(PHRASE("Challenge", "Only your first try counts."), "cheer");
    if (!view.brief(*card, form.info().theme))
        card->addLayout(makeGestureRows(form.info().theme, form.keys(),
                                        form.info().gesturesIn(form.launch().setup.stage.get()), 2));
    //: A button. It starts a round once the player has read the goals.
    card->addButton(Symbol::Play, PHRASE("Round", "Start"));
    addWayBack(form, *card);
    return card;
}

} // namespace

RealTimeForm::RealTimeForm(const GameInfo& info, const Services& services)
    : GameForm(info, services),
      playfield_(new Playfield(
          {{}, kPictureSize}, [this](Canvas& canvas) { paintField(canvas); }, body())),
      runner_(info, profile(), keys(), *playfield_) {
    setSpokenName(playfield_, info.title);
    column_->setContentsMargins({});
    column_->setSpacing(0);
    column_->addWidget(measureBar_);
    column_->addWidget(paceBar_);
    column_->addWidget(playfield_);
    makeLayout<QGridLayout>(playfield_, 0, {2, 2, 2, 2})->addLayout(playButtons_, 0, 0);
    pauseButton_ = addPlayButton(new Pill(info.theme, {}, Symbol::Pause));
    pauseButton_->setObjectName("pause-button");
    setSpokenName(pauseButton_, PHRASE("Round", "Pause"));
    connect(pauseButton_, &QAbstractButton::clicked, this, &GameForm::pause);
    addPlayButton(new FullScreenExit(info.theme, playfield_));
    myTurn_ = addPlayButton(new Pill(info.theme, PHRASE("Stages", "My Turn"), Symbol::Play));
    myTurn_->makeMain();
    myTurn_->hide();
    connect(myTurn_, &QAbstractButton::clicked, this, [this] { playStage(campaignIndex().value_or(0)); });
    playButtons_->insertWidget(0, nextRelative_);
    connectRunner();
    connect(&Gamepads::all(), &Gamepads::changed, playfield_, &Playfield::forgetArt);

    QMenu* menu = menus().first();
    offerWhile(menu,
               addCommand(menu, PHRASE("Round", "&Unfinished Games…"), [this] { offerWaitingRounds(*this); }),
               [this] { return !runner_.waiting().empty(); });
}

// The game follows the pointer across the button, which passes its moves on only if it tracks them.
Pill* RealTimeForm::addPlayButton(Pill* button) {
    button->setFocusPolicy(Qt::NoFocus);
    button->setMouseTracking(true);
    playButtons_->insertWidget(0, button);
    return button;
}

void RealTimeForm::setPlayers(const QStringList& players) {
    runner_.setPlayers(players);
    setRoundPlayers(players);
}

void RealTimeForm::connectRunner() {
    connect(&cards(), &CardStack::changed, &runner_, [this] {
        if (cards().empty())
            runner_.resume();
        else
            runner_.pause();
    });
    connect(&runner_, &RoundRunner::begun, this, &RealTimeForm::beginRound);
    connect(&runner_, &RoundRunner::framed, this, &RealTimeForm::followFrame);
    connect(&runner_, &RoundRunner::stepped, this, &RealTimeForm::noteChallengeSeen);
    connect(&runner_, &RoundRunner::paused, this, [this] {
        if (cards().empty())
            pause();
    });
    connect(&runner_, &RoundRunner::judged, this, [this] {
        if (launch().rival)
            paceBar_->displayEnd(TrackPoint::of(runner_.round(), launch().setup.conditions(), 0));
        if (launch().setup.conditions().measure && status().over())
            sound().play(tune(Timbre::Bell, 659, {0, 0, 5}, 110));
    });
    connect(&runner_, &RoundRunner::ended, this, &RealTimeForm::showResult);
    connect(&runner_.store(), &RoundStore::setAside, this,
            [this](BadSavedRound::Fault fault, const QString& keptAs) {
                emit noticeRaised(badRoundNotice(fault, keptAs));
            });
}

// A seek in a replay keeps the cached art where it can, since drawing that takes longer than the seek may.
void RealTimeForm::replaceView() {
    const bool seeks = view_ && launch().host->replays() && runner_.launch().host == launch().host;
    view_.reset(); // its model has gone
    setLaunch(runner_.launch());
    playfield_->holdArt(seeks);
    playfield_->forgetArt();
    view_ = makeView();
    playfield_->holdArt(false);
    if (std::exchange(artVersion_, view_->artVersion()) != view_->artVersion())
        playfield_->forgetArt();
}

void RealTimeForm::beginRound() {
    replaceView();
    director_.begin();
    playfield_->layout()->setAlignment(playButtons_, view_->buttonCorner());
    myTurn_->setVisible(launch().host->shows());
    pauseButton_->setVisible(!launch().host->replays());
    measureBar_->setStage(played());
    paceBar_->setRival(launch().rival, mode().ranking, profile().face());
    nextRelative_->begin(info(), profile(), launch(), runner_.round().result());
    unseenChallenge_ = challenge::dayOf(launch().setup);
    if (launch().setup.conditions().has(Twist::Mirror))
        runner_.setMirror(Fixed::fromReal(view_->mirrorAxis().value_or(playfield_->world().center().x())));
    showPlay();
    cards().closeAll();
}

void RealTimeForm::followFrame(double seconds) {
    if (launch().rival && runner_.inPlay())
        paceBar_->display(TrackPoint::of(runner_.round(), launch().setup.conditions(), 0));
    director_.advance(seconds, *view_);
    artVersion_ = view_->artVersion();
    Tension tension = view_->tension();
    tension.excitement = director_.excitement();
    setTension(tension);
    if (measureBar_->display(runner_.round()))
        sound().play({{Timbre::Bell, 880, 880, 120, 0.16}});
    if (nextRelative_->display(status()))
        sound().play(tune(Timbre::Bell, 784, {0, 4, 7, 12}, 70, 0.2));
}

void RealTimeForm::noteChallengeSeen() {
    const QDate day = std::exchange(unseenChallenge_, {});
    if (!day.isValid())
        return;
    if (launch().setup.mode == kChallenge) {
        challenge::begin(profile(), day, runner_.roundId());
        runner_.save();
    } else {
        challenge::markSeen(profile(), day);
    }
}

void RealTimeForm::paintGhost(Canvas& canvas) const {
    const std::optional<Pace>& pace = paceBar_->pace();
    const std::optional<QPointF> position = pace ? pace->rivalPosition() : std::nullopt;
    const std::optional<QPointF> at = position ? view_->ghostAt(*position) : std::nullopt;
    if (!pace || !at || !playfield_->world().contains(*at))
        return;
    const double radius = playfield_->world().height() / 32;
    canvas.sprite(
        {"ghost", pace->rival().header.face}, *at, radius + 2,
        [&](QPainter& painter) { drawFace(painter, pace->rival().header.face, {}, radius); }, 0.55);
}

void RealTimeForm::paintField(Canvas& canvas) const {
    if (!view_)
        return;
    view_->paint(canvas);
    director_.paint(canvas);
    paintGhost(canvas);
    if (const std::optional<Vec> pointer = runner_.drawnPointer())
        paintPointer(canvas, launch().host->replays() ? view_->positionOf(*pointer) : toPoint(*pointer),
                     1.6 * zoomFor(size()), QColor(0xFFC933));
    const std::optional<Measure>& measure = launch().setup.conditions().measure;
    if (!measure || runner_.phase() != RoundRunner::Phase::Ending || mode().forTwo)
        return;
    canvas.scrollTo({});
    paintBanner(canvas, playfield_->world().center(),
                meritInWords(*measure, runner_.verdict().finish.result.sides.front().merit),
                playfield_->world().height() / 5, 1);
}

void RealTimeForm::redraw() const {
    if (view_)
        view_->advance(0, *playfield_);
}

void RealTimeForm::start(const Launch& launch) {
    if (launch.origin == Launch::Origin::Menu)
        askToLeave([this, launch] { askToReplace(launch); });
    else
        startNow(launch);
}

// A mode has one unfinished round at a time. The new round replaces the long run in play, or else the latest
// saved round of its mode.
void RealTimeForm::askToReplace(const Launch& launch) {
    const bool runInPlay = inPlay() && isSameMode(runner_.launch().setup, launch.setup) &&
                           runner_.launch().host->saves() && mode().longRun;
    const std::vector<WaitingRound> waiting = runner_.waiting();
    const auto rival = std::ranges::find_if(waiting, [&](const WaitingRound& round) {
        return isSameMode(info().withLiveId(round.saved.setup), launch.setup);
    });
    if (!runInPlay && rival == waiting.end()) {
        startNow(launch);
        return;
    }
    const auto replace = [this, launch, id = runInPlay ? QString() : rival->saved.id] {
        if (!id.isEmpty()) {
            runner_.leave();
            runner_.pickUp(id);
        }
        runner_.abandon();
        startNow(launch);
    };
    cards().open(makeQuestionCard(
        PHRASE("Round", "Abandon the game you started?"),
        PHRASE("Round", "A new game in this mode replaces your unfinished one, which then counts as a loss."),
        PHRASE("Round", "Abandon"), replace));
}

void RealTimeForm::startNow(Launch launch) {
    if (!launch.host->computerPlays()) {
        RoundOptions options = optionsFor(launch);
        options.merge(launch.setup.options);
        launch.setup.options = options;
    }
    runner_.start(launch);
    if (launch.origin != Launch::Origin::Menu)
        return;
    // An original mode for one player needs no ready card, since its start dialog has just described it.
    if (stage() != nullptr || mode().picture || mode().forTwo)
        cards().open(makeReadyCard(*this, runner_.round(), *view_));
    explainOnce(launch.mode());
}

void RealTimeForm::showMe(int stage) {
    start({info().rules.showingOf(info().campaign.stages[stage].mode.id.toStdString()), &showingHost(),
           Launch::Origin::Again});
}

void RealTimeForm::newRound() {
    if (const std::optional<int> index = campaignIndex())
        showMap(index);
    else
        openStartCard();
}

void RealTimeForm::openStartCard() {
    auto* card = new Card("start", info().title, Card::kNarrow + 80);
    addModePicker(*this, *card);
    addCancel(*this, *card);
    cards().open(card);
}

std::vector<TitleChoice> RealTimeForm::titleChoices() {
    std::vector<TitleChoice> choices;
    if (std::optional<TitleChoice> waiting = continueChoice(*this))
        choices.push_back(std::move(*waiting));
    if (info().hasCampaign())
        choices.push_back(campaignChoice());
    if (!info().originalModes().empty())
        choices.push_back(originalChoice([this] { openStartCard(); }));
    for (const ModeInfo& mode : info().modes) {
        const TitleChoice::Players players{mode.forTwo ? 2 : 1, mode.forTwo || mode.secondMayJoin ? 2 : 1};
        if (mode.picture)
            choices.push_back(
                {mode.id, mode.title, mode.detail, [this, &mode] { return info().best(profile(), mode); },
                 mode.picture, [this, &mode] { startFromTile(*this, mode); },
                 players.most > 1 ? TitleChoice::Group::Together : TitleChoice::Group::Alone, players});
    }
    return choices;
}

void RealTimeForm::describeRound(Card& pause) const {
    if (launch().setup.conditions().measure) {
        pause.addText(mode().detail, "heading");
    } else {
        pause.addText([this] { return mode().title() + '\n' + info().standing(mode(), status()); }, "note");
        addGoals(*this, runner_.round(), pause);
    }
    for (const Twist twist : launch().setup.conditions().twists)
        pause.addText(describeTwist(twist, info()), "note");
}

} // namespace petka
