#include "app/shell/cup/cup_page.h"

#include "app/shell/cup/cup_cards.h"
#include "app/shell/cup/entry_screen.h"
#include "app/shell/cup/event_screens.h"
#include "app/shell/cup/podium_screen.h"
#include "app/shell/cup/standings_screen.h"
#include "app/shell/cup/turn_screen.h"
#include "common/game/screens/aid_cards.h"
#include "common/storage/cup/cup_history.h"
#include "common/storage/settings.h"
#include "common/text/stage_files.h"
#include "common/widgets/question_card.h"

namespace petka {

namespace {

// How long a watched cup stays on each screen.
constexpr double kWatchedOpeningSeconds = 4;
constexpr double kWatchedHandOverSeconds = 1.5;
constexpr double kWatchedStandingsSeconds = 5;

QString orderOfEvent(std::span<const GameInfo> games, const Stage& stage) {
    const auto game = std::ranges::find(games, QString::fromStdString(stage.game), &GameInfo::id);
    if (game == games.end() || !game->isRealTime())
        throw StageError(stage.gameLine, "this game has no events of the family's");
    return game->describeSetup(game->rules.setupOf(stage, 0)).mode.detail();
}

} // namespace

CupPage::CupPage(std::span<const GameInfo> games, Services services, CupStore& store)
    : games_(games), services_(std::move(services)), store_(store),
      cards_(new CardStack(kCupTheme, [] { return false; }, this)) {
    setObjectName("cup");
    connect(cards_, &CardStack::changed, this, [this] {
        screen_->setEnabled(cards_->empty());
        takeFocus();
    });
}

// Hiding makes a turn save itself. The turn screens refer to `saved_`, so they are deleted before it.
CupPage::~CupPage() {
    hide();
    qDeleteAll(findChildren<TurnScreen*>());
}

void CupPage::showEntry() {
    watched_ = false;
    address({});
    auto* screen = new EntryScreen(services_.profile.shared());
    connect(screen, &EntryScreen::started, this,
            [this](const cup::Format& format, const std::vector<cup::Entrant>& entrants) {
                Profile& profile = services_.profile.shared();
                const CupEvents events =
                    eventsWith(ownEventsOn(profile, std::bind_front(orderOfEvent, games_)));
                const cup::Cup cup(*events, format, entrants, newSeed(), cups::recentEvents(profile));
                saved_ = std::make_unique<SavedCup>(SavedCup{newRoundId(), cup, {}, events});
                save();
                goOn();
            });
    present(screen);
    saved_.reset();
    if (!store_.open()) {
        auto* card = new Card("busy", PHRASE("Cup", "Family Cup"));
        card->addText(
            PHRASE("Cup", "Another window of Petka has opened the cup. Play there, or close that window."));
        card->addStayingButton(Symbol::Home, PHRASE("Round", "All Games"), [this] { emit homeRequested(); });
        card->setEscape([this] { emit homeRequested(); });
        cards_->open(card);
    } else if (const std::optional<SavedCup>& waiting = store_.waiting()) {
        saved_ = std::make_unique<SavedCup>(*waiting);
        offerWaitingCup();
    }
}

void CupPage::offerWaitingCup() {
    if (played().over()) {
        showStandings();
        return;
    }
    const auto giveUp = [this] {
        cards_->open(makeQuestionCard(PHRASE("Cup", "Give up this cup?"),
                                      PHRASE("Cup", "Nobody wins it, and it cannot be continued afterwards."),
                                      PHRASE("Round", "Abandon"), [this] {
                                          store_.discard();
                                          showEntry();
                                      }));
    };
    Card* card = makeWaitingCupCard(party(), [this] { goOn(); }, giveUp);
    card->setEscape([this] { emit homeRequested(); });
    cards_->open(card);
}

void CupPage::watch(Seed seed) {
    watched_ = true;
    const cup::Cup cup(builtInEvents(), {}, {{.face = 0}, {.face = 1}, {.face = 8}, {.face = 9}}, seed);
    saved_ = std::make_unique<SavedCup>(SavedCup{{}, cup});
    goOn();
}

void CupPage::save() {
    if (!watched_)
        store_.save(*saved_);
}

// A visitor reads the language of the window's player.
void CupPage::address(std::optional<int> entrant) {
    addressed_ = entrant;
    const bool isPlayer = entrant && party().playerOf(*entrant).exists();
    reader_ = isPlayer ? party().playerOf(*entrant) : services_.profile;
    emit readerChanged();
}

void CupPage::goOn() {
    if (played().heat().over())
        showStandings();
    else if (played().heat().begun() || saved_->turn)
        showHandOver();
    else
        showOpening();
}

void CupPage::showOpening() {
    address({});
    auto* screen = new OpeningScreen(party(), reader_);
    connect(screen, &OpeningScreen::started, this, [this] { showHandOver(); });
    connect(screen, &OpeningScreen::practiceRequested, this,
            [this](int entrant) { practise(entrant, [this](const Text&) { showOpening(); }); });
    present(screen, kWatchedOpeningSeconds, [this] { showHandOver(); });
    services_.sound.play(tune(Timbre::Bell, 392, {0, 4, 7, 12}, 90));
}

void CupPage::showHandOver(const Text& remark) {
    address(played().turnsToPlay().front().entrant);
    auto* screen = new HandOverScreen(party(), remark, saved_->turn.has_value());
    connect(screen, &HandOverScreen::started, this, &CupPage::playTurn);
    connect(screen, &HandOverScreen::aidsRequested, this, &CupPage::showAids);
    connect(screen, &HandOverScreen::practiceRequested, this,
            [this](int entrant) { practise(entrant, [this](const Text& result) { showHandOver(result); }); });
    present(screen, kWatchedHandOverSeconds, [this] { playTurn(); });
}

void CupPage::showStandings() {
    address(played().over() ? std::nullopt : std::optional(played().chooser()));
    auto* screen = new StandingsScreen(party(), reader_);
    const auto begin = [this](const Stage& event) {
        played().begin(event);
        save();
        goOn();
    };
    connect(screen, &StandingsScreen::chosen, this, begin);
    connect(screen, &StandingsScreen::podiumRequested, this, &CupPage::showPodium);
    connect(screen, &StandingsScreen::rosterRequested, this, [this] {
        cards_->open(makeRosterCard(party(), [this](const std::vector<cup::Entrant>& entrants) {
            played().setEntrants(entrants);
            save();
            goOn();
        }));
    });
    present(screen, kWatchedStandingsSeconds,
            [this, begin] { played().over() ? showPodium() : begin(*played().offer().front()); });
    services_.sound.play(tune(Timbre::Sine, 330, {0, 2, 4, 5, 7, 9, 12}, 120, 0.16));
}

// A finished cup waits until someone has seen its podium.
void CupPage::showPodium() {
    if (!watched_)
        store_.discard();
    auto* screen = new PodiumScreen(party(), reader_.get(settings::kReducedMotion));
    connect(screen, &PodiumScreen::anotherRequested, this, &CupPage::showEntry);
    present(screen);
    screen->guard();
    services_.sound.play(tune(Timbre::Bell, 392, {0, 0, 0, 5, 9, 12, 9, 12, 17}, 150));
}

void CupPage::playTurn() {
    std::vector<int> entrants;
    for (const cup::Turn& turn : played().turnsToPlay())
        entrants.push_back(turn.entrant);
    TurnScreen* screen = showPlay(entrants, false);
    connect(screen, &TurnScreen::progressed, this, [this](const SavedRound& turn) {
        saved_->turn = turn;
        save();
    });
    connect(screen, &TurnScreen::scored, this, [this](const std::vector<int>& merits) {
        played().record(merits);
        saved_->turn.reset();
        save();
    });
    connect(screen, &TurnScreen::finished, this, &CupPage::goOn, Qt::QueuedConnection);
    screen->start(played().seedOfTurn(), saved_->turn);
}

void CupPage::practise(int entrant, const std::function<void(const Text&)>& back) {
    const Stage& event = *played().heat().event;
    address(entrant);
    TurnScreen* screen = showPlay(
        event.seats == 1 ? std::vector{entrant} : std::vector{entrant, played().turnsToPlay().back().entrant},
        true);
    connect(screen, &TurnScreen::scored, this, [this, screen, back, &event](const std::vector<int>& merits) {
        const Text result = [merit = meritText(event, merits.front())] {
            return PHRASE("Cup", "In practice: %1")().arg(merit());
        };
        connect(
            screen, &TurnScreen::finished, this,
            [back, remark = event.seats == 1 ? result : Text()] { back(remark); }, Qt::QueuedConnection);
    });
    screen->start(newSeed(), {});
}

TurnScreen* CupPage::showPlay(const std::vector<int>& entrants, bool practice) {
    auto* screen = new TurnScreen(party(), services_.sound, entrants, practice);
    connect(screen, &TurnScreen::aidsRequested, this, &CupPage::showAids);
    connect(&screen->form(), &GameForm::homeRequested, this, &CupPage::homeRequested);
    turnTo(screen);
    return screen;
}

void CupPage::present(CupScreen* screen, double seconds, std::function<void()> next) {
    connect(screen, &FrontScreen::backRequested, this, &CupPage::homeRequested);
    if (form() != nullptr)
        screen->guard();
    if (watched_ && next)
        QTimer::singleShot(qRound(1000 * seconds), screen, [this, screen, next = std::move(next)] {
            if (screen == screen_ && isVisible())
                next();
        });
    turnTo(screen);
}

void CupPage::turnTo(QWidget* screen) {
    QWidget* left = std::exchange(screen_, screen);
    screen->setParent(this);
    screen->resize(size());
    screen->show();
    cards_->closeAll();
    if (left != nullptr) {
        left->disconnect(this);
        left->hide();
        left->setObjectName({});
        left->deleteLater();
    }
    followMusic();
}

void CupPage::takeFocus() {
    setFocusProxy(screen_);
    if (!cards_->empty())
        cards_->top()->takeFocus();
    else if (auto* front = qobject_cast<FrontScreen*>(screen_))
        front->takeFocus();
    else if (form() != nullptr)
        form()->takeFocus();
}

GameForm* CupPage::form() const {
    const auto* turn = qobject_cast<TurnScreen*>(screen_);
    return turn != nullptr ? &turn->form() : nullptr;
}

CardStack& CupPage::cards() const {
    return form() != nullptr ? form()->cards() : *cards_;
}

void CupPage::showAids() {
    const Theme& theme = form() != nullptr ? form()->info().theme : kCupTheme;
    const int entrant = addressed_.value_or(0);
    if (!addressed_ || party().playerOf(entrant).exists()) {
        std::vector players{reader_};
        for (const cup::Turn& turn : addressed_ ? played().turnsToPlay() : std::span<const cup::Turn>())
            if (const PlayerProfile player = party().playerOf(turn.entrant);
                played().heat().event->seats > 1 && player.exists() && player != reader_)
                players.push_back(player);
        cards().open(makeAidsCard(theme, players));
        return;
    }
    cards().open(
        makeVisitorAidsCard(theme, played().entrants()[entrant].aids, [this, entrant](const Aids& aids) {
            played().setAids(entrant, aids);
            save();
            if (const auto* turn = qobject_cast<TurnScreen*>(screen_))
                turn->followAids();
        }));
}

void CupPage::showHelp() const {
    cards().open(makeCupRulesCard());
}

void CupPage::resizeEvent(QResizeEvent* /*event*/) {
    if (screen_ != nullptr)
        screen_->resize(size());
}

// A turn has its game's music.
void CupPage::followMusic() {
    const bool plays = isVisible() && !window()->isMinimized() && form() == nullptr;
    services_.sound.setMusic(this, {kCupTune, 0, plays ? Music::Presence::Full : Music::Presence::Silent});
}

} // namespace petka
