#include "common/storage/settings.h"
#include "common/widgets/file_dialog.h"
#include "tests/support/file_choice.h"
#include "tests/support/files.h"
#include "tests/support/inspection.h"
#include "tests/support/virtual_pad.h"

#include <QListWidget>

namespace petka::test {

class FileDialogTest : public QObject {
    Q_OBJECT

    /// An open dialog, in a folder that holds "a/inner/", "b/deep.txt", "level 2.txt" and "level 10.txt".
    struct Browser : Rig {
        explicit Browser(FileRequest::Purpose purpose, const QString& code = "en") : Rig(code) {
            QDir(top.path()).mkpath("a/inner");
            QDir(top.path()).mkpath("b");
            for (const char* name : {"b/deep.txt", "level 2.txt", "level 10.txt"})
                writeFile(top.filePath(name), "old");
            askForFile(*owner, homeTheme(), {purpose, "?", "new", "txt"},
                       [this](const QString& path) { chosen << path; });
            QApplication::processEvents();
            enter(top.path());
        }

        QListWidget& files() const { return *fileDialogOf(*this)->findChild<QListWidget*>("files"); }
        QStringList rows() const {
            QStringList names;
            for (int row = 0; row < files().count(); ++row)
                names << files().item(row)->text();
            return names;
        }
        void enter(const QString& name) const {
            auto* field = fileDialogOf(*this)->findChild<QLineEdit*>();
            field->setFocus();
            field->setText(name);
            QTest::keyClick(field, Qt::Key_Return);
        }
        void doubleClickRow(int row) const {
            QApplication::processEvents();
            const QDialog* dialog = fileDialogOf(*this);
            const QPoint at = files().visualItemRect(files().item(row)).center();
            QTest::mouseDClick(dialog->windowHandle(), Qt::LeftButton, {},
                               files().viewport()->mapTo(dialog, at));
        }

        QTemporaryDir top;
        std::unique_ptr<QWidget> owner = std::make_unique<QWidget>(&window);
        QStringList chosen;
    };

private slots:
    static void initTestCase() { Gamepads::all().start(); }
    static void cleanupTestCase() { Gamepads::all().stop(); }

    static void aDoubleClickOpensOneFolderOrChoosesAFile() {
        Browser rig(FileRequest::Purpose::Open);
        QCOMPARE(rig.rows(), (QStringList{"a", "b", "level 2.txt", "level 10.txt"}));
        rig.doubleClickRow(0);
        QCOMPARE(rig.rows(), QStringList{"inner"});
        QVERIFY(rig.pressNamed("up"));
        rig.doubleClickRow(2);
        QCOMPARE(rig.chosen, QStringList{rig.top.filePath("level 2.txt")});
        QVERIFY(fileDialogOf(rig) == nullptr);
    }

    static void aPadGoesThroughFoldersAndChoosesAFile() {
        Browser rig(FileRequest::Purpose::Open);
        VirtualPad pad;
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(rig.rows(), QStringList{"inner"});
        for (const auto button : {SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                  SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A})
            pad.tap(button);
        QCOMPARE(rig.chosen, QStringList{rig.top.filePath("b/deep.txt")});
    }

    static void aPadTypesANameAndSaves() {
        Browser rig(FileRequest::Purpose::Save);
        VirtualPad pad;
        // From the list's first row to the name field, past the other three rows.
        for (int press = 0; press < 4; ++press)
            pad.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        for (const auto button :
             {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A,
              SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A})
            pad.tap(button);
        QCOMPARE(rig.chosen, QStringList{rig.top.filePath("M.txt")});
    }

    static void theArrowsLeadToEveryField() {
        const Browser rig(FileRequest::Purpose::Save);
        const QDialog* dialog = fileDialogOf(rig);
        QSet<QString> reached;
        Random random(1);
        for (int press = 0; press < 400; ++press) {
            QTest::keyClick(dialog->focusWidget(),
                            random.pick(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right}));
            reached << dialog->focusWidget()->objectName();
        }
        QCOMPARE(reached, (QSet<QString>{"places", "up", "files", "name", "confirm", "close"}));
    }

    static void aNameGetsItsSuffixAndAnOldFileIsNotReplacedUnasked_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("saved");
        QTest::newRow("new") << " mine " << "" << "mine.txt";
        QTest::newRow("own suffix") << "b/../mine.level" << "" << "mine.level";
        QTest::newRow("cancel") << "level 2" << "Cancel" << "";
        QTest::newRow("replace") << "level 2" << "Replace" << "level 2.txt";
        QTest::newRow("both") << "b/deep" << "Keep Both" << "b/deep 2.txt";
        QTest::newRow("no folder") << "c/mine" << "" << "";
        QTest::newRow("blank") << " " << "" << "";
    }
    static void aNameGetsItsSuffixAndAnOldFileIsNotReplacedUnasked() {
        QFETCH(QString, typed);
        QFETCH(QString, answer);
        QFETCH(QString, saved);
        Browser rig(FileRequest::Purpose::Save);
        rig.enter(typed);
        QVERIFY(answer.isEmpty() || (rig.chosen.isEmpty() && rig.press(answer)));
        QCOMPARE(rig.chosen, saved.isEmpty() ? QStringList() : QStringList{rig.top.filePath(saved)});
        QCOMPARE(fileDialogOf(rig) != nullptr, saved.isEmpty());
    }

    static void aMissingFileIsRefusedAndAnOwnerThatHasGoneIsNotTold() {
        Browser rig(FileRequest::Purpose::Open);
        rig.enter("nothing.txt");
        QVERIFY(rig.texts().contains("There is no such file."));
        rig.owner.reset();
        chooseFile(rig, "level 2.txt");
        QCOMPARE(rig.chosen, QStringList());
    }

    static void nothingIsClippedWithTheLargestText() {
        for (const QString& language : translations()) {
            Browser rig(FileRequest::Purpose::Save, language);
            rig.profile.set(settings::kTextPercent, 150);
            rig.resize(MainWindow::kSmallest);
            rig.enter("level 2");
            QCOMPARE(faultsOnScreen(rig).filter(QRegularExpression("^(clipped|nameless)")), QStringList());
        }
    }
};

const bool kFileDialogAdded = addSuite<FileDialogTest>("file_dialog");

} // namespace petka::test

#include "file_dialog_test.moc"
