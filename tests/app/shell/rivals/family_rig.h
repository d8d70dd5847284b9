#pragma once

#include "app/shell/rivals/replay_viewer.h"
#include "common/replay/shelf.h"
#include "common/storage/settings.h"
#include "tests/support/manual_clock.h"
#include "tests/support/replays.h"
#include "tests/support/rig.h"

namespace petka::test {

/// The whole app with the players Ana and Bojan, of whom Ana is at the keys. Real time stands still.
class FamilyRig : private ManualClock, public Rig {
public:
    explicit FamilyRig(const QString& languageCode = "en", const QString& folder = {})
        : Rig(languageCode, folder), ana(players::all(household).front()), bojan(admitBojan(household)) {
        players::rename(ana, "Ana");
        settleIn(bojan);
        window.switchTo(ana);
    }

    /// Lets the computer play for `time` as if it were a person, and leaves the round to end by itself.
    void playFor(std::chrono::seconds time) {
        playLikeAPerson(time);
        playOut();
        QCOMPARE(card(), "result");
    }

    /// Plays Tetris's sprint to its end, after waiting for `delay`.
    void sprint(std::chrono::seconds delay = {}) {
        play(delay);
        playFor(600s);
    }

    /// Returns the names of the slots on a player's shelf, in order.
    QStringList shelfOf(const PlayerProfile& player) {
        QStringList names = QDir(settled(player).replaysFolder()).entryList(QDir::Files, QDir::Name);
        return names.replaceInStrings(QRegularExpression("--.*"), {});
    }

    /// Returns null if the slot is empty.
    SharedReplay kept(const PlayerProfile& player, const QString& slot) {
        const std::optional<QString> path = shelf::best(settled(player), slot);
        return path ? replayAt(*path)() : nullptr;
    }

    /// Returns the visible widget with this name, or null.
    QWidget* shown(const QString& name) const {
        QApplication::sendPostedEvents();
        const QList<QWidget*> all = window.findChildren<QWidget*>(name);
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found == all.end() ? nullptr : *found;
    }

    /// Whether a text or an accessible name on show holds `words`.
    bool says(const QString& words) const {
        QStringList all = texts();
        for (const QWidget* widget : window.findChildren<QWidget*>())
            if (widget->isVisible())
                all << widget->accessibleName() << widget->accessibleDescription();
        return all.join('\n').remove(QChar(0x2068)).remove(QChar(0x2069)).contains(words);
    }

    PlayerProfile ana;
    PlayerProfile bojan;

private:
    static PlayerProfile admitBojan(Profile& profile) {
        const std::optional<PlayerProfile> known = players::named(profile, "Bojan");
        return known ? *known : players::add(profile, "Bojan", 3);
    }

    PlayerProfile settled(const PlayerProfile& player) {
        QApplication::sendPostedEvents();
        household.flush();
        return player;
    }
};

} // namespace petka::test
