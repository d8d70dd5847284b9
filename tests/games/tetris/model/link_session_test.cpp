// Two sessions on a network in memory: meeting, playing, losing the link, and callers who mean harm.
#include "games/tetris/model/link/session.h"
#include "tests/games/tetris/model/hasty_player.h"
#include "tests/games/tetris/model/wires.h"

#include <gtest/gtest.h>

namespace petka::tetris {
namespace {

using namespace std::chrono_literals;
using Phase = Session::Phase;
using Ending = Session::Ending;

constexpr int kPin = 123'456;
const Endpoint kHostsEndpoint{"", kUsualPort};

class TetrisLink : public testing::Test {
protected:
    struct Side {
        WireNetwork network;
        Session session;
        HastyPlayer player{5};

        Side(Wires& wires, const Session::Terms& terms)
            : network(wires), session(network, terms, wires.now) {}
        std::string state() const { return stateOf(*session.round()); }
    };

    std::unique_ptr<Side> hosting(const Mode& mode = kVersusTwo, Seed seed = 1) {
        return std::make_unique<Side>(wires, Session::Terms{kHostsEndpoint, kPin, "Ana", mode, seed});
    }
    std::unique_ptr<Side> joining(int pin = kPin, const std::string& name = "Boris") {
        return std::make_unique<Side>(wires, Session::Terms{kHostsEndpoint, pin, name});
    }
    /// A caller who is no Petka.
    std::unique_ptr<Line> saying(const std::string& bytes) {
        std::unique_ptr<Line> line = WireNetwork(wires).call(kHostsEndpoint);
        line->write(bytes);
        return line;
    }

    /// The first line of the host's answer to a greeting from this address.
    std::string answerTo(const std::string& address, int pin) {
        const std::unique_ptr<Line> line = WireNetwork(wires, address).call(kHostsEndpoint);
        line->write(message::lineOf(message::Hello{.pin = pin}));
        pass(25ms);
        const std::string answer = line->read();
        return answer.substr(0, answer.find('\n'));
    }

    void pass(LinkTime time, bool playing = true) {
        constexpr LinkTime kTick = 25ms;
        for (const LinkTime end = wires.now + time; wires.now < end; wires.now += kTick) {
            for (Side* side : {host.get(), guest.get(), third.get()}) {
                if (side == nullptr)
                    continue;
                for (int step = 0; playing && side->session.round() && step < stepsInMs(25); ++step)
                    side->player.step(side->session.round());
                side->session.tick(wires.now);
            }
        }
    }
    void begin(const Mode& mode = kVersusTwo, Seed seed = 1) {
        host.reset();
        host = hosting(mode, seed);
        guest = joining();
        pass(1s);
        host->session.begin();
        pass(1s);
    }
    void expectTheSameEnd() {
        for (int second = 0; second < 300 && !host->session.round()->status().over(); ++second)
            pass(1s);
        pass(2s);
        EXPECT_TRUE(host->session.round()->status().over());
        EXPECT_EQ(host->state(), guest->state());
    }
    static std::optional<Ending> endingOf(const Side& side) {
        return side.session.phase() == Phase::Ended ? std::optional(side.session.ending()) : std::nullopt;
    }

    Wires wires;
    std::unique_ptr<Side> host;
    std::unique_ptr<Side> guest;
    std::unique_ptr<Side> third;
};

TEST_F(TetrisLink, EveryModeEndsWithTheSameWellsWheneverTheLinkIsCutOrASideIsKilled) {
    Random random(1);
    for (int trial = 0; trial < 24 && !HasFailure(); ++trial) {
        SCOPED_TRACE(trial);
        const Mode& mode = message::Welcome::kLinkedModes[trial % 3];
        wires.delay = LinkTime(random.below(300));
        begin(mode, trial);
        pass(LinkTime(random.below(15'000)));
        if (const int trouble = trial / 3 % 4; trouble > 0) {
            wires.cut();
            if (trouble > 1)
                (trouble == 2 ? host : guest).reset();
            pass(3s);
            wires.down = false;
            host = host ? std::move(host) : hosting(mode, 99);
            guest = guest ? std::move(guest) : joining();
            pass(5s);
        }
        ASSERT_EQ(host->session.phase(), Phase::Playing);
        expectTheSameEnd();
    }
}

TEST_F(TetrisLink, AGuestWithOtherRulesIsRefused) {
    host = hosting();
    const std::unique_ptr<Line> line =
        saying(message::lineOf(message::Hello{.pin = kPin, .simulation = kSimulation + 1}));
    pass(25ms);
    EXPECT_EQ(line->read(), "refusal 0\n");
}

TEST_F(TetrisLink, PointsFromAStateThatWasSentAreNotRanked) {
    host = hosting(kDuo);
    std::string state = stateOf(LinkedRound(kDuo, 1, 1, 1));
    for (const auto& [from, to] : {std::pair{R"("score":0,"steps":0)", R"("score":99990,"steps":9999)"},
                                   {R"("rows":0)", R"("rows":9999)"}})
        state.replace(state.rfind(from), std::string_view(from).size(), to);
    const std::unique_ptr<Line> line =
        saying(message::lineOf(message::Hello{.pin = kPin}) + message::lineOf(message::State{1, state}));
    pass(50ms, false);
    ASSERT_TRUE(host->session.round());
    ASSERT_EQ(host->session.round()->status().score, 99'990);
    const Result result = host->session.round()->result();
    EXPECT_FALSE(result.sides[0].entry);
    EXPECT_EQ(result.status.steps, 0);
    EXPECT_EQ(result.sides[0].totals.at("rows"), 0);
}

TEST_F(TetrisLink, TheFirstPlacerOfADuelDoesNotLeadBeforeTheSecondHasFinished) {
    begin(kDuel);
    guest->player = HastyPlayer(40);
    const Round& duel = *guest->session.round()->round();
    for (int ticks = 0; ticks < 2000 && !duel.scoreToBeat(); ++ticks)
        pass(100ms);
    ASSERT_GT(duel.scoreToBeat(), 0);
    EXPECT_FALSE(guest->session.round()->leads() || host->session.round()->leads());
}

TEST_F(TetrisLink, WellsThatDriftApartEndTheGameOnBothComputers) {
    for (const Mode& mode : message::Welcome::kLinkedModes) {
        begin(mode);
        guest->session.round()->step(SeatInput::press(Button::Action));
        guest->session.round()->takeOutgoing(); // so the host never learns of this drop
        pass(5s);
        EXPECT_EQ(endingOf(*host), Ending::Drifted) << mode.id;
        EXPECT_EQ(endingOf(*guest), Ending::Drifted) << mode.id;
    }
}

TEST_F(TetrisLink, ThePlacersKeyIsAnsweredInItsOwnStepAndAPickArrivesLater) {
    wires.delay = 300ms;
    host = hosting(kDuo);
    guest = joining();
    pass(1s, false);
    host->session.begin();
    pass(1s, false);
    LinkedRound& placer = *guest->session.round();
    const OriginalBoard& game = placer.round()->board();
    const Tetramino before = game.piece();
    placer.step(SeatInput::press(Button::Left));
    EXPECT_EQ(game.piece(), before.moved({-1, 0}));

    host->session.round()->step({{}, SeatInput::press(Button::Third)});
    EXPECT_EQ(host->session.round()->pickOnItsWay(), 2);
    pass(400ms, false);
    placer.step({});
    EXPECT_EQ(game.offer().picked, 2);
}

TEST_F(TetrisLink, ALostLinkIsNoticedWithinThreeSecondsAndWaitedForAMinute) {
    begin();
    EXPECT_TRUE(wires.listeners.empty());
    wires.cut();
    pass(3s);
    EXPECT_EQ(host->session.phase(), Phase::Lost);
    EXPECT_EQ(guest->session.phase(), Phase::Lost);
    const std::string frozen = host->state();
    pass(58s);
    EXPECT_EQ(host->session.phase(), Phase::Lost);
    pass(2s);
    EXPECT_EQ(endingOf(*host), Ending::NeverReturned);
    EXPECT_EQ(host->state(), frozen);
    EXPECT_TRUE(wires.listeners.empty());
}

TEST_F(TetrisLink, ARematchBeginsWhenBothAskAndSwapsTheRolesOfADuo) {
    begin(kDuo);
    expectTheSameEnd();
    guest->session.askForRematch();
    pass(1s);
    EXPECT_TRUE(host->session.otherAsksForRematch());
    EXPECT_EQ(host->session.round()->number(), 1);
    host->session.askForRematch();
    pass(1s);
    EXPECT_EQ(guest->session.round()->number(), 2);
    EXPECT_TRUE(host->session.round()->places() && !guest->session.round()->places());
    expectTheSameEnd();
    guest.reset();
    pass(1s);
    EXPECT_EQ(endingOf(*host), Ending::OtherLeft);
}

TEST_F(TetrisLink, EachWayOfNotGettingInHasItsOwnCause) {
    guest = joining();
    pass(1s);
    EXPECT_EQ(endingOf(*guest), Ending::NobodyListens);
    host = hosting();
    EXPECT_EQ(endingOf(*hosting()), Ending::PortInUse);
    const std::unique_ptr<Line> older = saying("petka 1 123456\n");
    guest = joining();
    third = joining(kPin, "Vera");
    pass(1s);
    EXPECT_EQ(older->read(), "refusal 0\n");
    EXPECT_EQ(guest->session.phase(), Phase::Connected);
    EXPECT_EQ(endingOf(*third), Ending::SeatTaken);
}

TEST_F(TetrisLink, AfterFiveWrongPinsACallerHasToWait) {
    host = hosting();
    for (const Ending expected : {Ending::WrongPin, Ending::WrongPin, Ending::WrongPin, Ending::WrongPin,
                                  Ending::WrongPin, Ending::TooManyWrongPins}) {
        guest = joining(expected == Ending::WrongPin ? 1 : kPin);
        pass(100ms);
        EXPECT_EQ(endingOf(*guest), expected);
    }
    pass(Listener::kWrongPinWindow);
    guest = joining();
    pass(1s);
    EXPECT_EQ(guest->session.phase(), Phase::Connected);
}

TEST_F(TetrisLink, OneCallersWrongPinsNeverKeepTheGuestOut) {
    host = hosting();
    int tried = 0;
    for (const LinkTime end = 3 * Listener::kWrongPinWindow; wires.now < end;)
        tried += answerTo("192.168.1.66", 1) == "refusal 1" ? 1 : 0;
    EXPECT_EQ(tried, 3 * Listener::kMostWrongPinsPerCaller);
    EXPECT_EQ(answerTo("192.168.1.7", kPin), "welcome 2 0 Ana");
}

TEST_F(TetrisLink, WrongPinsFromManyAddressesHaveALimitToo) {
    host = hosting();
    for (int caller = 0; caller < Listener::kMostWrongPinsInAll; ++caller)
        ASSERT_EQ(answerTo("10.0.0." + std::to_string(caller), 1), "refusal 1");
    EXPECT_EQ(answerTo("192.168.1.7", kPin), "refusal 3");
    pass(Listener::kWrongPinWindow);
    EXPECT_EQ(answerTo("192.168.1.7", kPin), "welcome 2 0 Ana");
}

TEST_F(TetrisLink, APublicCallerIsAnsweredOnlyByAHostThatNamesItsAddress) {
    for (const std::string caller : {"203.0.113.9", "2001:db8::9"}) {
        host.reset();
        host = hosting();
        EXPECT_EQ(answerTo(caller, kPin), "");
        host.reset();
        host = std::make_unique<Side>(wires, Session::Terms{{"::", kUsualPort}, kPin, "Ana", kDuo});
        EXPECT_EQ(answerTo(caller, kPin), "welcome 0 0 Ana");
    }
}

TEST_F(TetrisLink, SilentAndBabblingCallersKeepNoGuestOut) {
    host = hosting();
    std::vector<std::unique_ptr<Line>> strangers(100);
    for (std::size_t index = 0; index < strangers.size(); ++index)
        strangers[index] = saying(index % 4 == 0 ? "GET /\n" : "");
    guest = joining();
    pass(1s);
    EXPECT_EQ(guest->session.phase(), Phase::Connected);
    host->session.begin();
    EXPECT_TRUE(std::ranges::all_of(strangers, &Line::closed));
}

// Each takes the seat of a guest who has dropped out, with the right PIN and name.
TEST_F(TetrisLink, JunkAFloodAnOversizeLineAndAnImpossibleMoveCostOnlyTheLine) {
    std::string flood;
    for (int count = 0; count < 3000; ++count)
        flood += "signal 0\n";
    begin();
    wires.cut();
    guest.reset();
    pass(3s);
    wires.down = false;
    const std::string before = stateOf(*host->session.round());
    for (const std::string& harm :
         std::vector<std::string>{"state 0\n\xff\xfe junk\n", "state 0\n" + flood, std::string(20'000, 'x'),
                                  "state 1 {\"seed\":7}\n", "state 1 " + std::string(8000, '[') + '\n',
                                  "state 0\nsteps 1 0 0 0 20 0 40 9 0 0 0\n"}) {
        const std::unique_ptr<Line> line =
            saying(message::lineOf(message::Hello{.pin = kPin, .name = "Boris"}) + harm);
        pass(100ms, false);
        const Board othersWell = host->session.round()->match()->board(1);
        if (host->session.phase() == Phase::Playing)
            pass(50ms);
        else
            EXPECT_EQ(host->state(), before);
        EXPECT_EQ(host->session.phase(), Phase::Lost) << harm.substr(0, 20);
        EXPECT_EQ(host->session.round()->match()->board(1).steps(), othersWell.steps());
    }
    guest = joining();
    pass(1s);
    expectTheSameEnd();
}

} // namespace
} // namespace petka::tetris
