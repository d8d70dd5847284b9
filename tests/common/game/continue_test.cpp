#include "common/storage/settings.h"
#include "tests/support/files.h"
#include "tests/support/manual_clock.h"
#include "tests/support/rig.h"
#include "tests/support/suite.h"
#include "tests/support/write_limit.h"

namespace petka::test {

/// Putting a round down and picking it up again, in every real-time game of the catalog.
class ContinueTest : public QObject {
    Q_OBJECT

    /// Returns a mode for one player with rules of its own, in which the computer scores and is not done in
    /// ten seconds.
    static QString modeOf(const QString& game) {
        const GameInfo& info = *findGame(game);
        return game == "tetris" ? "sprint" : info.moreHelp.modes.value(0, info.modes.front().id);
    }

    /// A profile in which one round has been left by quitting.
    struct Left {
        explicit Left(const QString& game) {
            Rig rig("en", folder.path());
            rig.profile.set(settings::kPlayerName, "Ана");
            rig.start(game, modeOf(game));
            rig.playLikeAPerson(20s);
            state = rig.state();
            status = rig.form().status();
            rig.window.close();
        }

        QStringList files(const QString& pattern = "*.json") const {
            return QDir(folder.filePath("rounds/1")).entryList({pattern});
        }
        QString path() const { return folder.filePath("rounds/1/" + files().value(0)); }

        QTemporaryDir folder;
        std::string state;
        Status status;
    };

    static std::size_t recordsIn(const PlayerProfile& profile, const QString& game) {
        return findGame(game)->records(*findGame(game)->mode(modeOf(game))).read(profile.shared()).size();
    }

    /// From the title, as a player would.
    static void startAnew(Rig& rig, const QString& game) {
        if (findGame(game)->mode(modeOf(game))->picture)
            QVERIFY(rig.pressNamed("choice-" + modeOf(game)));
        else
            QVERIFY((rig.card() == "start" || rig.pressNamed("choice-original")) && rig.press("Start Game"));
    }

    static void loseTheRound(Rig& rig) {
        for (int card = 0; card < 3 && rig.card() != "result"; ++card) {
            rig.form().cards().closeAll();
            rig.play(RoundRunner::kCountdown + 100ms);
            rig.key(Qt::Key_Left); // Eat waits for a first move
            rig.playOut();
        }
    }

    ManualClock clock_;

private slots:
    static void initTestCase_data() { addGameRows(true); }

    static void continueBringsTheRoundBackExactlyAndPaused() {
        QFETCH_GLOBAL(QString, game);
        const Left left(game);
        QVERIFY(left.status.score > 0);
        Rig rig("en", left.folder.path());
        rig.open(game);
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.card(), "pause");
        rig.play(5s);
        QCOMPARE(rig.state(), left.state);
        QCOMPARE(recordsIn(rig.profile, game), 0U);
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.runner()->phase(), RoundRunner::Phase::Countdown);
    }

    static void aPauseSavesAndAFailedSaveIsToldOnceAndMadeUp() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        rig.start(game, modeOf(game));
        rig.play(1s);
        rig.key(Qt::Key_P);
        const QDir rounds(rig.savedFolder() + "/rounds/1");
        const QString path = rounds.filePath(rounds.entryList({"*.json"}).value(0));
        const QByteArray first = contentOf(path);
        QCOMPARE(parseSavedRound(first).setup.state, rig.state());

        rig.playLikeAPerson(1s);
        {
            const WriteLimit full(first.size() / 2);
            rig.window.prepareToEnd();
        }
        QCOMPARE(contentOf(path), first);
        QTRY_COMPARE(rig.texts().filter("cannot save").size(), 1);
        QVERIFY(rig.window.close());
        QCOMPARE(parseSavedRound(contentOf(path)).setup.state, rig.state());
    }

    static void aRoundThatHasEndedIsNotContinuedOrRankedAgain() {
        QFETCH_GLOBAL(QString, game);
        const Left left(game);
        const QString path = left.path();
        const QByteArray saved = contentOf(path);
        Rig second("en", left.folder.path());
        second.open(game);
        {
            Rig first("en", left.folder.path());
            first.open(game);
            QVERIFY(first.press("Continue"));
            QVERIFY(second.runner()->waiting().empty());
            loseTheRound(first);
            QCOMPARE(first.card(), "result");
        }
        QVERIFY(left.files("*.json*").isEmpty());
        QVERIFY(second.press("Continue") && !second.form().inPlay());

        // Even if the file comes back, to a copy that has not read the profile since.
        writeFile(path, saved);
        const QString id = parseSavedRound(saved).id;
        QVERIFY(!second.runner()->pickUp(id));
        QCOMPARE(recordsIn(Stored(second.savedFolder()).player, game), 1U);
        Rig third("en", left.folder.path());
        QVERIFY(third.waitingIn(game).empty() && left.files().isEmpty());
    }

    static void aRoundFromTheCommandLineLeavesTheSavedOneWaiting() {
        QFETCH_GLOBAL(QString, game);
        const Left left(game);
        Rig rig("en", left.folder.path());
        rig.start(game, modeOf(game), 2);
        QCOMPARE(rig.card(), "");
        rig.play(1s);
        const Status newer = rig.form().status();
        QVERIFY(rig.choose("Unfinished Games…") && rig.press("Continue"));
        QCOMPARE(rig.state(), left.state);
        QCOMPARE(rig.runner()->waiting().at(0).status, newer);
    }

    static void aNewGameOfTheSameModeAsksAndThenRanksTheSavedOne() {
        QFETCH_GLOBAL(QString, game);
        const Left left(game);
        Rig rig("en", left.folder.path());
        rig.open(game);
        startAnew(rig, game);
        QCOMPARE(rig.card(), "question");
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.runner()->waiting().size(), 1U);
        startAnew(rig, game);
        QVERIFY(rig.press("Abandon"));
        QVERIFY(rig.form().inPlay() && rig.form().status().steps == 0);
        QCOMPARE(recordsIn(Stored(rig.savedFolder()).player, game), 1U);
        QCOMPARE(findGame(game)->records(*findGame(game)->mode(modeOf(game))).read(rig.profile).at(0).name,
                 "Ана");
        QVERIFY(left.files().isEmpty());
    }

    static void aBadFileIsSetAsideWithAMessageAndCostsThatRoundAlone() {
        QFETCH_GLOBAL(QString, game);
        const Left left(game);
        const QByteArray whole = contentOf(left.path());
        SavedRound other = parseSavedRound(whole);
        other.id = "other";
        const auto with = [&other](const std::function<void(SavedRound&)>& edit) {
            SavedRound edited = other;
            edit(edited);
            return savedRoundText(edited);
        };
        const auto replacing = [&with](const char* from, const char* to) {
            return with([=](SavedRound& round) {
                round.setup.state =
                    QByteArray::fromStdString(round.setup.state).replace(from, to).toStdString();
            });
        };
        const QByteArray sound = savedRoundText(other);
        const std::vector<std::pair<QByteArray, QString>> files{
            {sound.left(sound.size() / 2), "is damaged"},
            {QByteArray(sound).replace(R"("score":)", R"("score":1)"), "is damaged"},
            {sound + QByteArray(kLargestSavedRoundBytes, ' '), "larger than 1 MB"},
            {QByteArray(sound).replace(R"("format":)", R"("format":9)"), "newer version"},
            {replacing(R"("score":)", R"("score":-1)"), "does not fit the rules"},
            {replacing("playing", "won"), "does not fit the rules"},
            {with([](SavedRound& round) { round.setup.mode = "chess"; }), "does not fit the rules"},
            {with([](SavedRound& round) { round.setup.mode = kOwnStage; }), "does not fit the rules"}};
        const QString path = left.folder.filePath("rounds/1/" + game + "-other.json");
        for (const auto& [bytes, message] : files) {
            writeFile(path, bytes);
            Rig rig("en", left.folder.path());
            rig.open(game);
            QTRY_COMPARE(rig.texts().filter(message).size(), 1);
            QCOMPARE(contentOf(path + ".damaged"), bytes);
            QVERIFY(QFile::remove(path + ".damaged") && !QFile::exists(path));
            QVERIFY(rig.press("Continue"));
            QCOMPARE(rig.state(), left.state);
        }
    }

    static void anEndThatCannotBeSavedKeepsTheRoundsFile() {
        QFETCH_GLOBAL(QString, game);
        const Left left(game);
        Rig rig("en", left.folder.path());
        rig.open(game);
        QVERIFY(rig.press("Continue"));
        rig.savedFolder();
        rig.runner()->abandon();
        QVERIFY(!(WriteLimit(0), rig.household.flush()));
        QCOMPARE(left.files().size(), 1);
        QCOMPARE(recordsIn(Stored(rig.savedFolder()).player, game), 1U);
        QVERIFY(left.files().isEmpty());
    }

    static void oneAbandonGivesUpOneRoundAndEveryBadFileIsNamed() {
        QFETCH_GLOBAL(QString, game);
        const Left left(game);
        SavedRound older = parseSavedRound(contentOf(left.path()));
        older.id = "older";
        older.savedAt = older.savedAt.addDays(-1);
        const QString start = left.folder.filePath("rounds/1/" + game);
        writeFile(start + "-older.json", savedRoundText(older));
        writeFile(start + "-one.json", "{");
        writeFile(start + "-two.json", "{");
        Rig rig("en", left.folder.path());
        rig.open(game);
        QTRY_COMPARE(rig.texts().filter("-one.json").filter("-two.json").size(), 1);
        startAnew(rig, game);
        QVERIFY(rig.press("Abandon"));
        QCOMPARE(rig.runner()->waiting().size(), 1U);
        QCOMPARE(rig.runner()->waiting().front().saved.id, "older");
    }
};

const bool kContinueAdded = addSuite<ContinueTest>("continue");

} // namespace petka::test

#include "continue_test.moc"
