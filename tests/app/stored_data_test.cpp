#include "common/ui/settings.h"
#include "games/adventures/view/saved_run.h"
#include "games/bubbles/view/shot_line.h"
#include "games/hive/view/progress.h"
#include "games/hive/view/unfinished.h"
#include "games/tetris/view/handling.h"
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
        QCOMPARE(adventures::savedRun(profile).value_or(adventures::SavedRun{}).checkpoint,
                 (adventures::Checkpoint{1, 55, 120, stepsInSeconds(120)}));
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
};

const bool kStoredDataAdded = addSuite<StoredDataTest>("stored_data");

} // namespace petka::test

#include "stored_data_test.moc"
