#pragma once

#include "common/storage/player_profile.h"
#include "common/text/language.h"

namespace petka {

/// Keeps the language that of whoever is playing: the one named at the launch until another is chosen, then
/// the player's own, then the system's.
class LanguageChoice {
public:
    /// `forLaunch` may be empty.
    LanguageChoice(Language& language, QString forLaunch, const PlayerProfile& player);

    void follow(const PlayerProfile& player);
    /// Saves `code` as the player's own.
    void choose(const PlayerProfile& player, const QString& code);
    const QString& current() const { return language_.current(); }

private:
    Language& language_;
    QString forLaunch_;
    bool chosen_ = false;
};

} // namespace petka
