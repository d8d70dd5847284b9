#include "app/cli/catalog.h"
#include "common/text/stage_files.h"
#include "tests/support/files.h"
#include "tests/support/random_input.h"
#include "tests/support/replays.h"
#include "tests/support/suite.h"

#include <QTest>

namespace petka::test {

/// Recording, the file format and playback, with no window.
class ReplayTest : public QObject {
    Q_OBJECT

    using Fault = BadReplay::Fault;

    static const Rules& rulesOfGame(const QString& game) {
        static const cup::RulesByGame games = rulesOfEvents();
        return games.at(game.toStdString());
    }

    static SharedReplay tetrisRound(int seconds = 12) {
        return recordRound(rulesOfGame("tetris"), rulesOfGame("tetris").setupOf("sprint", 1), seconds);
    }

    static std::optional<Fault> faultIn(const QByteArray& bytes) {
        try {
            playedToEnd(rulesOfGame("tetris"), std::make_shared<const Replay>(parseReplay(bytes)));
            return {};
        } catch (const BadReplay& bad) {
            return bad.fault();
        }
    }

    static QStringList faultsOfLastState(const Rules& rules, const Setup& setup, SimulatedPlayer player) {
        Setup ended = setup;
        simulate(rules, setup, player, stepsInSeconds(kSanitized ? 100 : 900),
                 [&ended](const AnyRound& round, const Input* next) {
                     if (next == nullptr)
                         ended.state = round.state();
                 });
        const QString name = QString::fromStdString(setup.stage ? setup.stage->key : setup.mode);
        try {
            return rules.start(ended)->state() == ended.state ? QStringList()
                                                              : QStringList{name + " changes"};
        } catch (const ImpossibleState& impossible) {
            return {name + ": " + impossible.what()};
        }
    }

    static void addRealTimeGames() {
        QTest::addColumn<QString>("game");
        for (const QString& game : realTimeGames().keys())
            QTest::newRow(qPrintable(game)) << game;
    }

private slots:
    static void everyModeAndStageIsExactUnderRandomInputAndAids_data() { addRealTimeGames(); }

    static void everyModeAndStageIsExactUnderRandomInputAndAids() {
        QFETCH(QString, game);
        const Rules& rules = rulesOfGame(game);
        for (std::size_t index = 0; index < rules.modes.size(); index += kSanitized ? 5 : 1) {
            RandomInput player(index, rules.facts.pointerArea);
            Random random(index);
            const auto inputOf = [&](AnyRound& /*round*/) {
                Input input = player.next();
                if (random.below(stepsInSeconds(3)) == 0)
                    input.aids = {anyAids(random), anyAids(random)};
                return input;
            };
            const Setup setup = rules.setupOf(rules.modes[index].id, index);
            const SharedReplay replay = throughFile(recordRound(rules, setup, 11, inputOf));
            QVERIFY2(isOneExactRound(rules, replay), setup.mode.c_str());
        }
    }

    // A saved round is never over, so only a replay loads such a state.
    static void theLastStateOfARoundThatIsOverLoads_data() { addRealTimeGames(); }

    static void theLastStateOfARoundThatIsOverLoads() {
        QFETCH(QString, game);
        const Rules& rules = rulesOfGame(game);
        QList<Setup> setups;
        for (const Rules::Mode& mode : rules.modes)
            setups.push_back(rules.setupOf(mode.id, 1));
        for (const Stage& event : builtInEvents())
            if (event.game == rules.facts.id)
                setups.push_back(rules.setupOfEvent(event, 1));
        QStringList faults;
        for (qsizetype index = 0; index < setups.size(); index += kSanitized ? 9 : 1)
            for (const SimulatedPlayer player : {SimulatedPlayer::Computer, SimulatedPlayer::Random})
                faults << faultsOfLastState(rules, setups[index], player);
        QCOMPARE(faults.join("; "), "");
    }

    static void everyEventOfTheCupIsExact() {
        for (const Stage& event : builtInEvents()) {
            const Rules& rules = rulesOfGame(QString::fromStdString(event.game));
            const SharedReplay replay =
                throughFile(recordRound(rules, rules.setupOfEvent(event, 3), kSanitized ? 6 : 600));
            QVERIFY2(isOneExactRound(rules, replay), event.key.c_str());
            QCOMPARE(playedToEnd(rules, replay).round()->result().sides[0].merit,
                     replay->header.result.sides[0].merit);
        }
    }

    static void seekingGivesTheStateOfStraightPlay_data() { addRealTimeGames(); }

    static void seekingGivesTheStateOfStraightPlay() {
        QFETCH(QString, game);
        const Rules& rules = rulesOfGame(game);
        const SharedReplay replay = recordRound(rules, rules.setupOf("stage-3", 2), 16);
        std::map<int, std::string> states{{0, {}}, {Replay::kPartSteps, {}}, {replay->steps(), {}}};
        Random random(5);
        while (states.size() < 8)
            states[random.below(replay->steps())];
        Playback straight(rules, replay);
        for (auto& [position, state] : states) {
            while (straight.position() < position)
                straight.step();
            state = straight.round()->state();
        }
        Playback seeking(rules, replay);
        for (int seek = 0; seek < 16; ++seek) {
            const auto& [position, state] = *std::next(states.begin(), random.below(8));
            seeking.seek(position);
            QCOMPARE(seeking.round()->state(), state);
        }
        QVERIFY(seeking.isExact());
    }

    // Inputs that lead elsewhere are what any change of the rules looks like.
    static void playThatMissesAStateGoesOnFromItAndEndsOnTheTrueResult() {
        const Rules& rules = rulesOfGame("tetris");
        const SharedReplay real = tetrisRound(20);
        Replay changed = *real;
        changed.parts[1].inputs = changed.parts[2].inputs;
        const Playback playback = playedToEnd(rules, std::make_shared<const Replay>(changed));
        QVERIFY(!playback.isExact());
        QCOMPARE(playback.round()->state(), playedToEnd(rules, real).round()->state());
    }

    static void aReplayOfOlderRulesSaysSoFromItsStart() {
        Rules later = rulesOfGame("tetris");
        ++later.facts.simulation;
        QVERIFY(!Playback(later, tetrisRound()).isExact());
    }

    static void aRoundThatIsContinuedFromAnEarlierSaveHasAGapAndStaysExact() {
        const Rules& rules = rulesOfGame("tetris");
        Setup setup = rules.setupOf("sprint", 1);
        setup.state = playedToEnd(rules, tetrisRound(9)).round()->state();
        const std::unique_ptr<AnyRound> round = rules.start(setup);
        Recorder recorder(rules, setup);
        recorder.continueFrom(*tetrisRound(12), *round);
        recorder.beforeStep(*round, {});
        round->step({});
        const SharedReplay replay = throughFile(std::make_shared<const Replay>(recorder.replay(*round)));
        const Playback playback = playedToEnd(rules, replay);
        QVERIFY(playback.isExact() && !isOneExactRound(rules, replay));
        QCOMPARE(playback.round()->state(), round->state());
        QVERIFY(std::ranges::is_sorted(replay->track, {}, &TrackPoint::clockSteps));
    }

    static void theTrackHoldsScoreProgressAndPosition() {
        const Rules& rules = rulesOfGame("adventures");
        const SharedReplay replay = throughFile(recordRound(rules, rules.setupOf("stage-1", 1), 20));
        Playback playback(rules, replay);
        for (const TrackPoint& point : replay->track) {
            playback.seek(point.step);
            QCOMPARE(point, TrackPoint::of(*playback.round(), {}, point.step));
        }
        QVERIFY(replay->track.back().score > 0 && replay->track.back().position != replay->track[0].position);
    }

    // Add samples here; never change one.
    static void everySampleEndsOnItsResult_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<int>("score");

        QTest::newRow("adventures") << "adventures" << 550;
        QTest::newRow("bubbles") << "bubbles" << 5172;
        QTest::newRow("eat") << "eat" << 35;
        QTest::newRow("hive") << "hive" << 11;
        QTest::newRow("tetris") << "tetris" << 160;
    }

    static void everySampleEndsOnItsResult() {
        QFETCH(QString, game);
        QFETCH(int, score);

        const SharedReplay replay = replayAt(PETKA_SOURCE "/tests/data/replay-1/" + game + ".replay")();
        const Playback playback = playedToEnd(rulesOfGame(game), replay);
        QCOMPARE(playback.round()->status(), replay->header.result.status);
        QCOMPARE(playback.round()->status().score, score);
        QCOMPARE(playback.round()->status().outcome, Outcome::Won);
    }

    static void aFileSurvivesReadingAndWriting() {
        const QByteArray bytes = replayBytes(*tetrisRound());
        QCOMPARE(replayBytes(parseReplay(bytes)), bytes);
        QCOMPARE(parseReplayHeader(bytes).names, QStringList{"Ana"});
    }

    static void aCutOrChangedFileIsDamagedAndAnyOtherIsForeign() {
        const QByteArray bytes = replayBytes(*tetrisRound(6));
        QCOMPARE(faultIn(bytes), std::nullopt);
        for (qsizetype size = 6; size < bytes.size(); size += 7)
            QCOMPARE(faultIn(bytes.left(size)), Fault::Damaged);
        for (qsizetype index = 17; index < bytes.size(); index += 13)
            QCOMPARE(
                faultIn(QByteArray(bytes).replace(index, 1, QByteArray(1, static_cast<char>(~bytes[index])))),
                Fault::Damaged);
        QCOMPARE(faultIn(bytes + '\n'), Fault::Damaged);
        QCOMPARE(faultIn(QByteArray(bytes).replace(16, 1, "\2")), Fault::TooNew);
        QCOMPARE(faultIn(bytes + QByteArray(kLargestReplayBytes, 'x')), Fault::TooLarge);
        for (const QByteArray& foreign : {QByteArray(), QByteArray("PET"), releasedProfile()})
            QCOMPARE(faultIn(foreign), Fault::Foreign);
    }

    static void aRoundOfAnotherGameDoesNotFit() {
        const Rules& eat = rulesOfGame("eat");
        QCOMPARE(faultIn(replayBytes(*recordRound(eat, eat.setupOf("easy", 1), 1))), Fault::Impossible);
    }
};

const bool kReplayAdded = addSuite<ReplayTest>("replay");

} // namespace petka::test

#include "replay_test.moc"
