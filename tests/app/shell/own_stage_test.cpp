#include "common/storage/progress.h"
#include "common/text/stage_files.h"
#include "tests/support/files.h"
#include "tests/support/manual_clock.h"
#include "tests/support/rig.h"

#include <QClipboard>
#include <QMimeData>

namespace petka::test {

/// A stage from a file, a drop or the clipboard, in every game that has stages.
class OwnStageTest : public QObject {
    Q_OBJECT

    static QByteArray stageText(const QString& game, std::size_t index = 1) {
        return QByteArray::fromStdString(builtInStages(game.toStdString())[index].text);
    }

    static QString fileWith(const Rig& rig, const QByteArray& text) {
        const QString path = rig.scratch.filePath("мое ниво.txt");
        writeFile(path, text);
        return path;
    }

    static void drop(Rig& rig, const QByteArray& text) {
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(fileWith(rig, text))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &file, Qt::LeftButton, {});
        QDropEvent release({9, 9}, Qt::CopyAction, &file, Qt::LeftButton, {});
        QApplication::sendEvent(&rig.window, &enter);
        QApplication::sendEvent(&rig.window, &release);
    }

    ManualClock clock_;

private slots:
    static void initTestCase_data() { addStageGameRows(); }

    static void aFilePlaysExactlyAsTheBuiltInStage() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        rig.start(game, "stage-2", 7, true);
        rig.play(8s, 10);
        const std::string builtIn = rig.state();
        rig.window.goHome();
        rig.window.openFile(fileWith(rig, stageText(game)), {{.seed = 7}, &watchedHost()});
        rig.play(8s, 10);
        QCOMPARE(rig.form().launch().setup.mode, kOwnStage);
        QCOMPARE(rig.state(), builtIn);
    }

    static void itIsSavedAndContinuedAfterItsFileHasGone() {
        QFETCH_GLOBAL(QString, game);
        const QTemporaryDir folder;
        std::string left;
        {
            Rig rig("en", folder.path());
            drop(rig, stageText(game).replace("name.en:", "name.en: <b>My"));
            rig.getReady();
            rig.playLikeAPerson(3s);
            rig.key(Qt::Key_P);
            QCOMPARE(rig.card(), "pause");
            left = rig.state();
        }
        Rig rig("en", folder.path());
        rig.open(game);
        QCOMPARE(rig.texts().filter("<b>My").size(), 1);
        QVERIFY(rig.press("Continue"));
        QCOMPARE(rig.state(), left);
        QVERIFY(rig.press("Again"));
        QVERIFY(rig.form().mode().title().startsWith("<b>My") && rig.form().status().steps == 0);
    }

    static void aCopyOfABuiltInStageEarnsNoMarkOrRecord() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        rig.window.openFile(fileWith(rig, stageText(game, 0)), {{.seed = 1}});
        rig.playLikeAPerson(400s);
        rig.playOut();
        QVERIFY(rig.texts().contains("Passed!") && !rig.texts().contains("Next"));
        QCOMPARE(rig.form().marks().passed(), 0);
        QVERIFY(!hasRecords(rig.household));
        QVERIFY(rig.press("Main Menu") && !rig.form().showsPlay());
    }

    static void onlyTheGameAndItsOwnLinesAreNeeded() {
        QFETCH_GLOBAL(QString, game);
        const QByteArray whole = stageText(game);
        Rig rig;
        QGuiApplication::clipboard()->setText("Try mine!\r\n```\r\nGame : " + game +
                                              whole.mid(whole.indexOf("\n---\n")) + "```");
        rig.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(rig.texts().contains("Home-made stage"));
        rig.getReady();
        rig.play(1s);
        QVERIFY(rig.form().status().steps > 0 && !rig.playfield().grab().isNull());
    }

    static void openingAStageSavesTheRoundInPlay() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        rig.start(game);
        rig.play(1s);
        const Status left = rig.form().status();
        drop(rig, stageText(game));
        QCOMPARE(rig.runner()->waiting().size(), 1U);
        QCOMPARE(rig.runner()->waiting().front().status, left);
    }

    static void oneOwnStageDoesNotReplaceAnothersSavedRound() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        rig.window.openFile(fileWith(rig, stageText(game, 3)));
        // In FINKI Adventures the lost exam leaves a second chance. In the other games the round is still in
        // play.
        rig.play(game == "adventures" ? 0s : 1s);
        for (int step = 0; game == "adventures" && rig.form().inPlay() && step < stepsInSeconds(600); ++step)
            rig.runner()->step(SeatInput{.held = {Button::Right}});
        drop(rig, stageText(game, 0));
        QCOMPARE(rig.card(), "ready");
        QCOMPARE(rig.runner()->waiting().size(), 1U);
    }

    static void aFaultyFileGetsItsLineAndCauseAndChangesNothing() {
        QFETCH_GLOBAL(QString, game);
        const QByteArray head = "format: 1\ngame: " + game.toUtf8() + '\n';
        const QByteArray body = stageText(game).mid(stageText(game).indexOf("\n---\n") + 1);
        const std::vector<std::pair<QByteArray, QString>> faults{
            {head + "extra: smiles >= 3\n" + body, "Line 3: this game does not count 'smiles'"},
            {head + "---\ncolour red\n" + body.mid(4), "Line 4: "},
            {"format: 1\ngame: chess\n" + body, "Line 2: 'chess' is no game with stages"},
            {"format: 2\n" + head + body, "Line 1: "},
            {head + body + QByteArray(2'000'000, '#'), "100 KB"}};
        Rig rig;
        rig.start("bubbles");
        rig.play(1s);
        const std::string state = rig.state();
        const ProfileValues before = rig.profile.values();
        for (const auto& [text, message] : faults) {
            drop(rig, text);
            QVERIFY2(rig.texts().filter(message).size() == 1, qPrintable(rig.texts().join('\n')));
            QVERIFY(rig.press("Close") && rig.form().inPlay());
            QCOMPARE(rig.state(), state);
        }
        QCOMPARE(rig.profile.values(), before);
    }
};

const bool kOwnStageAdded = addSuite<OwnStageTest>("own_stage");

} // namespace petka::test

#include "own_stage_test.moc"
