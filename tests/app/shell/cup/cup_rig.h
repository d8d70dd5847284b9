#pragma once

#include "app/shell/cup/cup_page.h"
#include "common/storage/settings.h"
#include "tests/support/manual_clock.h"
#include "tests/support/rig.h"
#include "tests/support/waiting_cup.h"

namespace petka::test {

/// The whole app, with the steps of a cup's evening. Real time stands still.
class CupRig : private ManualClock, public Rig {
public:
    using Rig::Rig;

    /// Names the first player, and adds the others. They speak `languages` in turn.
    void addFamily(const QStringList& names, const QStringList& languages = {"en"}) {
        players::rename(profile, names.front());
        for (const QString& name : names.mid(1))
            players::add(household, name, players::freeFace(household));
        for (int index = 0; const PlayerProfile& player : players::all(household))
            player.set(settings::kLanguage, languages[index++ % languages.size()]);
    }

    CupPage& page() const { return *window.cupPage(); }
    const cup::Cup& cup() const { return *page().cup(); }

    /// Returns the name of the cup's screen that is on show, without "cup-".
    QString screen() const {
        QApplication::sendPostedEvents();
        for (const QWidget* each : page().findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if (each->isVisible() && each->objectName().startsWith("cup-"))
                return each->objectName().mid(4);
        return {};
    }

    /// Clicks the button that has the focus, as Enter does once the screen's guard is over.
    void pressMain() {
        screen();
        qobject_cast<QAbstractButton*>(window.focusWidget())->click();
        screen();
    }

    /// Opens the cup, continues it, and starts the next turn.
    void continueToPlay() {
        window.openCup();
        for (pressMain(); screen() != "turn";)
            pressMain();
    }

    /// Lets the computer play the turn for `seconds` as if it were a person, and then lets the time run out.
    void finishTurn(std::chrono::seconds seconds = {}) {
        playLikeAPerson(seconds);
        while (screen() == "turn" || screen() == "practice")
            play(1s, 10);
    }
};

} // namespace petka::test
