#include "common/storage/moving/export_file.h"
#include "tests/support/file_choice.h"
#include "tests/support/files.h"
#include "tests/support/rig.h"

namespace petka::test {

class MovingCardsTest : public QObject {
    Q_OBJECT

    static constexpr auto kSample = PETKA_SOURCE "/tests/data/export-1/family.petka";

    static bool says(const Rig& rig, const QString& words) { return rig.texts().join('\n').contains(words); }

private slots:
    static void aPlayerMovesWithTheRoundInPlay() {
        const QTemporaryDir stick;
        const QString path = stick.filePath("ana.petka");
        std::string state;
        {
            Rig rig;
            players::rename(rig.profile, "Ана");
            players::add(rig.household, "Борис", 1);
            passHiveLevels(rig.profile, 12);
            rig.start("tetris", "solo");
            rig.play(1s);
            state = rig.state();
            QVERIFY(rig.choose("Export…") && rig.pressNamed("player-1"));
            chooseFile(rig, path);
            QVERIFY(says(rig, "Progress exported") && says(rig, QDir(stick.path()).dirName()));
        }
        Rig rig;
        rig.open("tetris");
        QVERIFY(rig.choose("All Games") && rig.choose("How to Play") && rig.press("Import…"));
        chooseFile(rig, path);
        QVERIFY(says(rig, "Ана\n12 stages passed") && says(rig, "New here") && !says(rig, "Борис") &&
                rig.press("Import"));
        QVERIFY(says(rig, "Progress imported") && rig.window.player().name() == "Ана");
        const std::vector<WaitingRound> waiting = rig.waitingIn("tetris");
        QVERIFY(waiting.size() == 1 && waiting[0].saved.setup.state == state);

        rig.window.openFile(path);
        QVERIFY(says(rig, "Already plays here") && rig.press("Import") && says(rig, "Nothing new"));
    }

    static void theNinthPlayerIsChosenAndLeftOut() {
        Rig rig;
        players::rename(rig.profile, "Player 1");
        for (int number = 2; number <= 7; ++number)
            players::add(rig.household, QString("Player %1").arg(number), number);
        rig.window.openFile(kSample);
        QVERIFY(says(rig, "Press 1 face"));
        rig.key(Qt::Key_Space);
        QVERIFY(says(rig, "Left out") && rig.press("Import"));
        QVERIFY(players::named(rig.household, "Борис") && !players::named(rig.household, "Ана"));

        rig.window.openFile(kSample);
        QVERIFY(rig.press("Ана") && rig.press("Import") && says(rig, "Nothing new"));
    }

    static void aCutFileIsExplainedInThePlayersLanguage() {
        Rig rig("ru");
        writeFile(rig.scratch.filePath("cut"), contentOf(kSample).left(900));
        rig.window.openFile(rig.scratch.filePath("cut"));
        QVERIFY(says(rig, "Файл повреждён или обрезан") && players::unused(rig.household));
    }
};

const bool kMovingCardsAdded = addSuite<MovingCardsTest>("moving_cards");

} // namespace petka::test

#include "moving_cards_test.moc"
