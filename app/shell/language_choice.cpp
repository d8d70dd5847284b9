#include "app/shell/language_choice.h"

#include "common/storage/settings.h"

#include <QLocale>

namespace petka {

LanguageChoice::LanguageChoice(Language& language, QString forLaunch, const PlayerProfile& player)
    : language_(language), forLaunch_(std::move(forLaunch)) {
    follow(player);
}

void LanguageChoice::follow(const PlayerProfile& player) {
    const QStringList wanted{chosen_ ? QString() : forLaunch_, player.get(settings::kLanguage), forLaunch_};
    if (const QString code = Language::firstAvailable(wanted + QLocale::system().uiLanguages());
        code != current())
        language_.choose(code);
}

void LanguageChoice::choose(const PlayerProfile& player, const QString& code) {
    chosen_ = true;
    player.set(settings::kLanguage, code);
    follow(player);
}

} // namespace petka
