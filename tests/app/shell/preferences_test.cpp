#include "common/storage/settings.h"
#include "common/widgets/zoom.h"
#include "games/eat/view/eat_form.h"
#include "tests/support/inspection.h"
#include "tests/support/virtual_pad.h"

#include <QComboBox>
#include <QDialog>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTabBar>

namespace petka::test {

/// The dialogs Preferences and About, and the settings that have no suite of their own.
class PreferencesTest : public QObject {
    Q_OBJECT

    static QDialog& openDialog(Rig& rig, const Text& menuEntry) {
        rig.choose(menuEntry().remove('&'));
        QApplication::processEvents();
        return *rig.window.findChild<QDialog*>();
    }
    static QDialog& openPreferences(Rig& rig) { return openDialog(rig, PHRASE("Window", "&Preferences…")); }

    /// Lists the texts that lack room, or that cannot be brought into view by scrolling up and down.
    static QStringList clippedIn(const QDialog& dialog) {
        for (int pass = 0; pass < 3; ++pass)
            QApplication::processEvents();
        QStringList found;
        for (const QWidget* widget : dialog.findChildren<QWidget*>()) {
            if (!widget->isVisible() || (!widget->inherits("QLabel") && widget->focusPolicy() == Qt::NoFocus))
                continue;
            const QSize least = widget->minimumSizeHint();
            const int height =
                widget->hasHeightForWidth() ? widget->heightForWidth(widget->width()) : least.height();
            const bool isPicture = widget->minimumSize() == widget->maximumSize();
            if (!isPicture && (least.width() > widget->width() || height > widget->height()))
                found << widget->metaObject()->className() + widget->property("text").toString();
        }
        for (const QScrollArea* pane : dialog.findChildren<QScrollArea*>())
            if (pane->isVisible() && pane->widget()->width() > pane->viewport()->width())
                found << "a pane is too wide";
        return found;
    }

private slots:
    static void initTestCase() { Gamepads::all().start(); }
    static void cleanupTestCase() { Gamepads::all().stop(); }

    static void aPadChangesEverySettingAndOnlyForItsOwner() {
        Rig rig;
        const PlayerProfile other = players::add(rig.household, "Boris", 3);
        players::rename(rig.profile, "Ana");
        VirtualPad pad;
        const QDialog& dialog = openPreferences(rig);
        QVERIFY(rig.texts().contains("Ana") && rig.texts().contains("The whole family"));
        const auto change = [&](const QString& key, SDL_GameControllerButton button) {
            for (int press = 0; press < 20 && dialog.focusWidget()->objectName() != key; ++press)
                pad.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
            pad.tap(button);
        };
        change(settings::kTextPercent.key, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        change(settings::kShakePercent.key, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        change(settings::kMonoSound.key, SDL_CONTROLLER_BUTTON_A);
        change(settings::kVolume.key, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        pad.tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        pad.tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        change(settings::kStickPercent.key, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        const auto settingsOf = [](const PlayerProfile& player) {
            return QList<int>{player.get(settings::kTextPercent), player.get(settings::kShakePercent),
                              player.get(settings::kMonoSound) ? 1 : 0, player.get(settings::kStickPercent)};
        };
        QCOMPARE(settingsOf(rig.profile), (QList{110, 40, 1, 110}));
        QCOMPARE(settingsOf(other), (QList{100, 50, 0, 100}));
        QCOMPARE(rig.household.get(settings::kVolume), 75);
        QCOMPARE(textScaleOf(dialog), 1.1);

        pad.tap(SDL_CONTROLLER_BUTTON_B);
        rig.start("eat");
        rig.play(100ms);
        QVERIFY(!rig.runner()->account().aided.front());
    }

    static void aClickOnATrackSetsTheNearestStep() {
        Rig rig;
        auto* slider = openPreferences(rig).findChild<QSlider*>(settings::kShakePercent.key);
        QTest::mouseClick(slider, Qt::LeftButton, {}, {slider->width() * 76 / 100, slider->height() / 2});
        QCOMPARE(rig.profile.get(settings::kShakePercent), 80);
    }

    static void everyPageHoldsTheLargestText_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        for (const QString& language : translations())
            for (const QSize size : {MainWindow::kSmallest, QSize(1920, 1080)})
                QTest::addRow("%s %d", qPrintable(language), size.width()) << language << size;
    }
    static void everyPageHoldsTheLargestText() {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        Rig rig(language);
        const VirtualPad pad;
        rig.profile.set(settings::kTextPercent, 150);
        rig.resize(size);
        QDialog& dialog = openPreferences(rig);
        QVERIFY(dialog.height() < size.height() && dialog.height() > 0.8 * size.height());
        auto* tabs = dialog.findChild<QTabBar*>();
        for (const int page : {0, 2, 1}) {
            tabs->setCurrentIndex(page);
            QCOMPARE(clippedIn(dialog), QStringList());
        }
        auto* games = dialog.findChild<QComboBox*>("game");
        for (int game = 0; game < games->count(); ++game) {
            games->setCurrentIndex(game);
            QCOMPARE(clippedIn(dialog), QStringList());
        }
        delete &dialog;
        QCOMPARE(clippedIn(openDialog(rig, PHRASE("Window", "&About Petka"))), QStringList());
    }

    static void theArrowsBringEveryKeyOfEveryGameIntoView() {
        Rig rig;
        const QDialog& dialog = openPreferences(rig);
        dialog.findChild<QTabBar*>()->setCurrentIndex(1);
        auto* games = dialog.findChild<QComboBox*>("game");
        for (int game = 0; game < games->count(); ++game) {
            games->setFocus();
            QTest::keyClick(games, game == 0 ? Qt::Key_Left : Qt::Key_Right);
            QApplication::processEvents();
            const KeyMap keys(catalog()[game].id, catalog()[game].controls, rig.profile);
            for (const Control& control : keys.controls()) {
                QTest::keyClick(dialog.focusWidget(), Qt::Key_Down);
                QCOMPARE(dialog.focusWidget()->objectName(), control.id);
                QCOMPARE(dialog.focusWidget()->visibleRegion().boundingRect(), dialog.focusWidget()->rect());
            }
        }
    }

    static void aboutScrollsByTheArrowsAndClosesByEnter() {
        Rig rig("ru");
        rig.profile.set(settings::kTextPercent, 150);
        const QDialog& dialog = openDialog(rig, PHRASE("Window", "&About Petka"));
        QApplication::processEvents();
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Down);
        QVERIFY(dialog.findChild<QScrollArea*>()->verticalScrollBar()->value() > 0);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        QVERIFY(!dialog.isVisible());
    }

    static void sensitivityChangesASlightPushButNotAFullOne() {
        Rig rig;
        VirtualPad pad;
        const auto distanceWith = [&](int percent, double push) {
            const auto& form = rig.start<eat::EatForm>("eat", "easy");
            rig.profile.set(settings::kStickPercent, percent);
            const eat::PlayerBall& ball = form.game().as<eat::Round>().player();
            const Fixed start = ball.centre.x;
            pad.pushLeftStick({push, 0});
            rig.play(100ms);
            return (ball.centre.x - start).real();
        };
        const double full = distanceWith(100, 1);
        // A push of 0.4375 is a quarter of the travel beyond the dead zone.
        for (const auto& [percent, share] : {std::pair{50, 0.0625}, {100, 0.25}, {200, 0.5}}) {
            QVERIFY(distanceWith(percent, 1) / full > 0.999);
            QVERIFY(std::abs(distanceWith(percent, 0.4375) / full - share) < 0.01);
        }
    }
};

const bool kPreferencesAdded = addSuite<PreferencesTest>("preferences");

} // namespace petka::test

#include "preferences_test.moc"
