#include "games/tetris/view/link/link.h"

#include "common/core/modes.h"
#include "common/paint/real_time.h"
#include "common/text/modules.h"
#include "common/widgets/question_card.h"
#include "games/tetris/model/game.h"
#include "games/tetris/view/link/link_cards.h"
#include "games/tetris/view/words.h"

#include <QLibrary>
#include <QRandomGenerator>

namespace petka::tetris {
namespace {

constexpr std::chrono::milliseconds kLinkTick{15};
constexpr auto kLinkCard = "link";

/// Loads the network module. Returns null if it is missing.
std::unique_ptr<Network> openNetwork() {
    const auto open =
        reinterpret_cast<OpenNetwork>(QLibrary::resolve(modulePath("network"), "petkaOpenNetwork"));
    return std::unique_ptr<Network>(open != nullptr ? open() : nullptr);
}

LinkTime linkTime() {
    return std::chrono::floor<LinkTime>(real_time::now().steady);
}

} // namespace

Link::Link(RealTimeForm& form) : form_(form) {
    timer_.setInterval(kLinkTick);
    timer_.callOnTimeout([this] { tick(); });
    QObject::connect(&form.runner(), &RoundRunner::stepped, &timer_, [this] {
        if (recorder_)
            recorder_->follow();
    });
}

void Link::open(const NetworkGame& request) {
    if (form_.showsPlay())
        form_.showTitle();
    close();
    if (!network_)
        network_ = openNetwork();
    if (!network_) {
        emit form_.noticeRaised(
            PHRASE("Tetris", "The part of Petka that uses the network is missing. Install Petka again."));
        return;
    }
    request_ = request;
    openSession(request.port);
    // The code holds the port, so a host who has not asked for a port can take any free one.
    if (request.fromCard && session_->phase() == Session::Phase::Ended &&
        session_->ending() == Session::Ending::PortInUse)
        openSession(0);
    addresses_ = addressesToOffer(network_->ownAddresses(), session_->terms().endpoint.reach());
    timer_.start();
    tick();
}

void Link::openSession(int port) {
    session_.reset();
    session_ = std::make_unique<Session>(
        *network_,
        Session::Terms{.endpoint = {request_.address.toStdString(), port},
                       .pin = request_.pin.value_or(QRandomGenerator::system()->bounded(100'000, 1'000'000)),
                       .name = form_.profile().name().toStdString(),
                       .hosted = request_.hosts
                                     ? std::optional(modeNamed(kModes, request_.mode.toStdString()))
                                     : std::nullopt,
                       .seed = request_.seed,
                       .computerPlays = request_.computerPlays},
        linkTime());
}

void Link::close() {
    if (!session_)
        return;
    timer_.stop();
    session_.reset();
    recorder_.reset();
    round_.reset();
    notice_ = Notice::None;
    form_.cards().close(kLinkCard);
}

std::array<QString, 2> Link::names() const {
    std::array names{form_.profile().name(), asName(QString::fromStdString(session_->otherName()))};
    if (!session_->hosts())
        std::swap(names[0], names[1]);
    if (names[0].isEmpty() || names[0] == names[1])
        names[0] = Words::tr("Host");
    if (names[1].isEmpty())
        names[1] = PHRASE("Players", "Guest")();
    return names;
}

QString Link::otherName() const {
    return isolated(names()[session_->hosts() ? 1 : 0]);
}

void Link::tick() {
    if (!form_.isVisible() && !round_) {
        close();
        return;
    }
    if (!form_.isVisible() || form_.window()->isMinimized())
        form_.pause();
    session_->setPaused(pausedHere());
    session_->tick(linkTime());
    if (!request_.fromCard)
        session_->begin();
    if (session_->round() != round_)
        beginRound();
    if (session_->phase() == Session::Phase::Ended) {
        timer_.stop();
        settleRound();
    }
    if (const Notice due = dueNotice(); std::exchange(notice_, due) != due) {
        if (due == Notice::None)
            form_.cards().close(kLinkCard);
        else
            form_.cards().open(makeNotice(due));
    }
    if (news_ != nullptr)
        news_->setText(latestNews());
    if (rematch_ != nullptr)
        rematch_->setEnabled(session_->phase() == Session::Phase::Playing);
}

void Link::beginRound() {
    form_.runner().abandon();
    round_ = session_->round();
    notice_ = Notice::None;
    const Setup setup = form_.info().setupOf(QString::fromUtf8(session_->mode().id));
    recorder_.emplace(form_.info().rules, setup, *round_);
    form_.runner().start({setup, this}, std::make_unique<RoundOf<Game>>(setup, Game(Linked{round_})));
}

// The remote player's last steps may end the round. If they do not, a player who has left forfeits a contest.
// When the link is lost for good nobody knows whose fault that is, and so the leader wins.
void Link::settleRound() {
    RoundRunner& runner = form_.runner();
    if (!round_)
        return;
    while (runner.inPlay() && round_->isBehind())
        runner.step({});
    if (session_->ending() == Session::Ending::OtherLeft || round_->leads())
        round_->winByForfeit();
    runner.step({});
    runner.abandon();
}

bool Link::pausedHere() const {
    const CardStack& cards = form_.cards();
    return round_ && form_.inPlay() && cards.count() > (cards.has(kLinkCard) ? 1 : 0);
}

// A player's own pause card stays on top. Otherwise, if both players paused, neither could resume.
Link::Notice Link::dueNotice() const {
    if (round_ && round_->status().over() && !form_.inPlay())
        return Notice::None;
    switch (session_->phase()) {
    case Session::Phase::Connecting: return session_->hosts() ? Notice::Hosting : Notice::Calling;
    case Session::Phase::Connected: return Notice::Connected;
    case Session::Phase::Lost: return Notice::Lost;
    case Session::Phase::Ended: return Notice::Ended;
    default: return session_->otherPaused() && !pausedHere() ? Notice::OtherPaused : Notice::None;
    }
}

Card* Link::makeNotice(Notice notice) {
    const Text other = [name = otherName()] { return name; };
    const auto make = [](Text title) { return new Card(kLinkCard, std::move(title), Card::kMedium); };
    Card* card = nullptr;
    switch (notice) {
    case Notice::Hosting:
        card = make(PHRASE("Tetris", "Waiting for a guest"));
        card->addText(PHRASE(
            "Tetris",
            "On the other computer, open Tetris, choose Two Computers and then Join a Game, and type this code:"));
        addInvitation(*card, session_->terms(), addresses_);
        break;
    case Notice::Calling: card = make(PHRASE("Tetris", "Calling the host…")); break;
    case Notice::Connected:
        card = make(PHRASE("Tetris", "Connected"));
        addTerms(*card, form_.info(), *session_, other);
        if (session_->hosts())
            card->addStayingButton(Symbol::Play, PHRASE("Round", "Start Game"), [this] {
                session_->begin();
                tick(); // Otherwise the guest could enter the round before the host does.
            });
        break;
    case Notice::OtherPaused:
        card = make(PHRASE("Round", "Paused"));
        //: %1 is a player's name, of either gender.
        card->addText([other] {
            return Words::tr("%1 is taking a break. The game will go on when they are back.").arg(other());
        });
        break;
    case Notice::Lost:
        card = make(PHRASE("Tetris", "The link is lost"));
        news_ = card->addText([] { return QString(); });
        if (session_->hosts())
            addInvitation(*card, session_->terms(), addresses_);
        break;
    default:
        card = make(round_ ? PHRASE("Round", "The game is over") : PHRASE("Tetris", "Could not connect"));
        card->addText(causeOfEnding(*session_, other));
    }
    addLeave(*card);
    return card;
}

// A notice card can open in the middle of play, so no key of the game may end the round at once.
void Link::addLeave(Card& card) {
    const auto leave = [this] {
        if (round_)
            form_.showTitle();
        else
            close();
    };
    const Text back = round_ ? form_.wayBack().caption : PHRASE("Tetris", "Back");
    QPushButton* button =
        card.addStayingButton(Symbol::Back, form_.inPlay() ? PHRASE("Tetris", "Leave") : back,
                              [this, leave] { form_.askToLeave(leave); });
    card.setEscape([button] { button->click(); });
    card.allowPause();
    if (round_)
        card.guard();
}

// Each computer ranks only its own player, and only in a game between two people.
Verdict Link::judge(const GameInfo& game, const PlayerProfile& player, const Finish& finish) const {
    Finish own = finish;
    own.result.sides = {finish.result.sides[round_->side()]};
    if (round_->isContest())
        own.launch.opponent = otherName();
    else
        own.account.aided[1] = round_->sharedWellAided();
    Verdict verdict = session_->computerHasPlayed() ? unranked(own) : ranked(game, player, own);
    verdict.finish = finish;
    if (recorder_ && !session_->computerHasPlayed() && finish.result.status.steps > 0) {
        verdict.finish.recording = [replay = recorder_->replay()] { return replay; };
        // In `duo` the first name is the picker's.
        const bool hostPlaces = !round_->isContest() && round_->places() == session_->hosts();
        verdict.finish.launch.names = {names()[hostPlaces ? 1 : 0], names()[hostPlaces ? 0 : 1]};
    }
    return verdict;
}

void Link::askToLeave(const std::function<void()>& leave) {
    form_.cards().open(makeQuestionCard(
        PHRASE("Tetris", "Leave the game?"),
        round_->isContest()
            ? PHRASE("Tetris", "It counts as a loss for you, and as a win for the other player.")
            : PHRASE("Tetris", "It ends for both of you."),
        PHRASE("Tetris", "Leave"), leave));
}

void Link::addNextRounds(GameForm& /*form*/, Card& result, const Verdict& /*verdict*/,
                         const Text& /*again*/) {
    news_ = result.addText([this] { return latestNews(); }, "heading");
    if (session_->phase() != Session::Phase::Ended)
        rematch_ = result.addStayingButton(Symbol::Again, PHRASE("Tetris", "Rematch"),
                                           [this] { session_->askForRematch(); });
}

QString Link::latestNews() const {
    if (!session_)
        return {};
    if (session_->phase() == Session::Phase::Ended)
        return causeOfEnding(*session_, verbatim(otherName()))();
    if (session_->phase() == Session::Phase::Lost) {
        const auto seconds =
            static_cast<int>(std::chrono::ceil<std::chrono::seconds>(session_->timeLeftToReturn()).count());
        return session_->hosts() ? Words::tr("The guest has %n second(s) to come back.", nullptr, seconds)
                                 : Words::tr("Trying to connect again. %n second(s) left.", nullptr, seconds);
    }
    if (session_->asksForRematch())
        return Words::tr("Waiting for the other player…");
    //: %1 is a player's name, of either gender.
    return session_->otherAsksForRematch() ? Words::tr("%1 wants a rematch!").arg(otherName()) : QString(" ");
}

} // namespace petka::tetris
