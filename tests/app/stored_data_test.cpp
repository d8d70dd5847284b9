#include "common/storage/settings.h"
#include "games/adventures/view/first_release_run.h"
#include "games/bubbles/view/shot_line.h"
#include "games/hive/view/puzzles/progress.h"
#include "games/hive/view/puzzles/unfinished.h"
#include "games/tetris/view/key_repeat_settings.h"
#include "tests/support/rig.h"

namespace petka::test {

/// What players have stored must open in every later version. Add samples here; never change one.
class StoredDataTest : public QObject {
    Q_OBJECT

private slots:
    static void formatOneOpensWhole_data() {
        QTest::addColumn<bool>("savedAgain");
        QTest::newRow("as released") << false;
        QTest::newRow("after a save") << true;
    }

    static void formatOneOpensWhole() {
        QFETCH(bool, savedAgain);
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(PETKA_SOURCE "/tests/data/format-1/petka.ini", folder.filePath("petka.ini")));
        if (savedAgain)
            Profile(folder.path()).change([](ProfileValues& /*values*/) {});
        Profile profile(folder.path());
        QVERIFY(!profile.takeDamage());
        const QString name = R"(Ѕвезда, "ѝ" <b>%1)";
        QCOMPARE(profile.get(settings::kPlayerName), name);
        QCOMPARE(profile.get(settings::kLanguage), "mk");
        QCOMPARE(profile.get(settings::kVolume), 35);
        QVERIFY(profile.get(settings::kMuted) && profile.get(settings::kReducedMotion));
        QCOMPARE(adventures::firstReleaseRun(profile).value_or(SavedRound{}).id, "run-hard-2-55-120");
        QCOMPARE(bubbles::shotLine(profile).color().name(), "#7d3cc8");
        QCOMPARE(profile.get(tetris::kRepeatDelay), 120);
        QCOMPARE(hive::progress::openLevels(profile), 3);
        QCOMPARE(hive::progress::markOf(profile, 1), hive::progress::Mark::Unhinted);
        QCOMPARE(hive::unfinished::attemptAt(profile, hive::Puzzle::ofCampaign(3)).hints(),
                 (hive::Hints{1, 12}));
        QCOMPARE(hive::unfinished::attemptAt(profile, hive::Puzzle::ofCampaign(3)).board().drops(),
                 (std::vector<hive::Drop>{{0, {1, 1}}}));
        QCOMPARE(KeyMap("tetris", findGame("tetris")->controls, profile).keysOf("drop"),
                 (std::vector<Key>{Qt::Key_X, Qt::Key_Return}));
        const GameInfo& game = *findGame("bubbles");
        QCOMPARE(game.records(game.lastMode(profile)).read(profile),
                 (std::vector<Record>{{true, 28, 12'400, 82, {2026, 12, 25}, name}}));

        const ProfileValues before = profile.values();
        profile.change([](ProfileValues&) {});
        QVERIFY(profile.flush());
        QCOMPARE(Profile(folder.path()).values(), before);
    }

    static void aSavedRoundOfFormatOneContinues_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<int>("score");
        QTest::addColumn<int>("steps");
        QTest::newRow("adventures") << "adventures" << 770 << 20640;
        QTest::newRow("bubbles") << "bubbles" << 348 << 18000;
        QTest::newRow("eat") << "eat" << 182 << 16800;
        QTest::newRow("tetris") << "tetris" << 70 << 21360;
    }

    static void aSavedRoundOfFormatOneContinues() {
        QFETCH(QString, game);
        QFETCH(int, score);
        QFETCH(int, steps);
        const QTemporaryDir folder;
        const QDir samples(PETKA_SOURCE "/tests/data/saved-round-1");
        QVERIFY(QDir(folder.path()).mkdir("rounds"));
        for (const QString& name : samples.entryList(QDir::Files))
            QVERIFY(QFile::copy(samples.filePath(name), folder.filePath("rounds/" + name)));
        Rig rig("en", folder.path());
        rig.open(game);
        QVERIFY(rig.press("Continue"));
        QCOMPARE(rig.card(), "pause");
        QCOMPARE(rig.form().status(), (Status{Outcome::Playing, score, steps}));
        rig.key(Qt::Key_Return);
        rig.play(RoundRunner::kCountdown + 100ms);
        rig.key(Qt::Key_Left);
        QVERIFY(rig.form().status().steps > steps);
    }
};

const bool kStoredDataAdded = addSuite<StoredDataTest>("stored_data");

} // namespace petka::test

#include "stored_data_test.moc"
