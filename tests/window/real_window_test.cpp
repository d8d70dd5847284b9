#include "common/ui/settings.h"
#include "tests/support/suite.h"
#include "tests/window/desktop.h"

namespace petka::test {

/// The real program in a real window, with mk as the only keyboard layout.
class RealWindowTest : public QObject {
    Q_OBJECT

    // X key codes.
    static inline const QString kCtrl = "37+";
    static inline const QString kEnter = "36 ";
    static inline const QString kRight = "114 ";
    static inline const QString kDown = "116 ";
    static inline const QString kF10 = "76 ";

private slots:
    static void aFirstVisit() {
        Desktop desktop;
        QVERIFY(desktop.launch());
        QCOMPARE(desktop.title(), "Petka");
        QVERIFY(QRect(0, 0, 1366, 768).contains(desktop.geometry()));

        // Settings, Language, the first of them.
        desktop.keys((kF10 + kRight + kEnter + kEnter).trimmed());
        QTRY_COMPARE(desktop.title(), "Петка");

        // Ctrl+2, the name "ас", the second level.
        desktop.keys(kCtrl + "11 38 39 23 " + kDown + kEnter.trimmed());
        QTRY_COMPARE(desktop.title(), "Пукај балони — Петка");
        QTRY_COMPARE(Profile(desktop.profileFolder()).get(settings::lastMode("bubbles")), "moderate");
        QCOMPARE(Profile(desktop.profileFolder()).get(settings::kPlayerName), "ас");

        // Ctrl+5, a round of easy; then Ctrl+N by position, and a round of medium.
        desktop.keys(kCtrl + "14 " + kEnter + kRight + kCtrl + "57 " + kDown + kEnter + kRight.trimmed());
        QTRY_COMPARE(Profile(desktop.profileFolder()).get(settings::lastMode("eat")), "medium");

        desktop.keys((kF10 + kRight + kRight + kEnter + kDown + kEnter).trimmed());
        QTRY_COMPARE(desktop.title(), "Съешь, или съедят тебя — Пятёрка");

        desktop.keys(kCtrl + "24");
        QVERIFY(desktop.awaitExit());
        QCOMPARE(desktop.output(), "");
        QVERIFY(desktop.launch());
        QCOMPARE(desktop.title(), "Пятёрка");
    }
};

const bool kRealWindowAdded = addSuite<RealWindowTest>("real_window");

} // namespace petka::test

#include "real_window_test.moc"
