#pragma once

#include "common/storage/player_profile.h"
#include "common/text/language.h"

namespace petka {

/// Keeps the interface in the current player's language, which defaults to the system's. A language given on
/// the command line takes priority until `choose` is called.
class LanguageChoice {
public:
    /// `forLaunch` is the language code from the command line, or empty.
    LanguageChoice(Language& language, QString forLaunch, const PlayerProfile& player);

    void follow(const PlayerProfile& player);
    /// Switches to the language `code`, and saves it as the player's language.
    void choose(const PlayerProfile& player, const QString& code);
    const QString& current() const { return language_.current(); }

private:
    Language& language_;
    QString forLaunch_;
    bool chosen_ = false;
};

} // namespace petka
