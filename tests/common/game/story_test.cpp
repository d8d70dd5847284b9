#include "common/game/cards/story_card.h"
#include "common/game/staging/reel.h"
#include "common/storage/progress.h"
#include "common/storage/settings.h"
#include "tests/support/inspection.h"
#include "tests/support/rig.h"

namespace petka::test {

/// A campaign's story pages and its ending.
class StoryTest : public QObject {
    Q_OBJECT

    static Reel& reelOf(const Rig& rig) {
        return *static_cast<Reel*>(rig.form().cards().top()->findChild<Playfield*>("tableau"));
    }

private slots:
    static void aChaptersStoryComesOnceBeforeItsFirstStageAndAgainFromTheMap() {
        Rig rig;
        rig.profile.set(settings::storySeen("tetris", 1), false);
        GameForm& form = rig.open("tetris");
        form.showMap();
        form.playStage(0);
        for (const StoryPage& page : form.info().campaign.chapters[0].story) {
            QVERIFY(rig.texts().contains(page.words()));
            rig.key(Qt::Key_Return);
        }
        QCOMPARE(rig.card(), "ready");
        form.showMap();
        form.playStage(1);
        QCOMPARE(rig.card(), "ready");

        form.showMap();
        QVERIFY(rig.pressNamed("story"));
        QCOMPARE(rig.card(), "story");
        rig.key(Qt::Key_Escape);
        QVERIFY(rig.card().isEmpty() && !form.showsPlay());
    }

    static void escapeSkipsTheStoryAndStartsTheLevel() {
        Rig rig;
        rig.profile.set(settings::storySeen("hive", 1), false);
        rig.open("hive").playStage(0);
        QCOMPARE(rig.card(), "story");
        rig.key(Qt::Key_Escape);
        QVERIFY(rig.card().isEmpty() && rig.form().inPlay());
    }

    static void everyPageFitsAndMovesForTenSeconds_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("mk") << "mk";
        QTest::newRow("ru") << "ru";
    }
    static void everyPageFitsAndMovesForTenSeconds() {
        QFETCH(QString, language);
        Rig rig(language);
        for (const GameInfo& game : catalog()) {
            GameForm& form = rig.open(game.id);
            const auto inspect = [&](const QString& name) {
                reelOf(rig).advance(3.1);
                keepScreenshot(rig.window, QString("story-%1-%2-%3").arg(game.id, name, language));
                QCOMPARE(faultsOnScreen(rig), QStringList());
                const QImage early = reelOf(rig).grab().toImage();
                reelOf(rig).advance(0.4);
                QVERIFY(reelOf(rig).grab().toImage() != early);
            };
            for (int chapter = 1; chapter <= std::ssize(game.campaign.chapters); ++chapter)
                for (std::size_t page = 0; page < game.campaign.chapters[chapter - 1].story.size(); ++page) {
                    tellStory(form, chapter, [] {}, page);
                    inspect(QString("%1-%2").arg(chapter, 2, 10, QChar('0')).arg(page));
                    reelOf(rig).advance(7);
                    QVERIFY(!rig.anyTimerRuns());
                }
            form.cards().closeAll();
        }
    }

    static void theEndingNamesThePlayersDeeds() {
        Rig rig;
        passStages(rig.profile, "tetris", 20);
        rig.profile.change([](ProfileValues& values) {
            progress::keepMark(values, "tetris", "doodle", kTopMark);
            progress::addTo(values, progress::total("tetris", "rows"), 731);
        });
        GameForm& form = rig.open("tetris");
        form.cards().open(makeEndingCard(form, {}));
        QVERIFY(rig.texts().join('|').contains("1|Fives earned|731|Rows cleared"));
    }
};

const bool kStoryAdded = addSuite<StoryTest>("story");

} // namespace petka::test

#include "story_test.moc"
