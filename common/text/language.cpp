#include "common/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QThreadPool>

#include <array>

namespace petka {
namespace {

/// Each code with the language's name for itself, in the order of the menus.
constexpr std::array kLanguages{std::pair{"mk", "Македонски"}, std::pair{"ru", "Русский"},
                                std::pair{"en", "English"}};

/// Qt takes the singular for every Macedonian count that ends in 1, but 11 and 111 are plural.
class MacedonianTranslator : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* comment, int n) const override {
        return QTranslator::translate(context, source, comment, n % 100 == 11 ? 5 : n);
    }
};

} // namespace

QStringList Language::codes() {
    QStringList all;
    for (const auto& [code, name] : kLanguages)
        all << code;
    return all;
}

QString Language::nameOf(const QString& code) {
    return kLanguages.at(codes().indexOf(code)).second;
}

QString Language::firstAvailable(const QStringList& wanted) {
    for (const QString& each : wanted)
        if (QString code = each.section('-', 0, 0); codes().contains(code))
            return code;
    return "en";
}

void Language::choose(const QString& code) {
    current_ = code;
    // The home page's posters read the default locale on the pool's threads, and setDefault is not
    // thread-safe.
    QThreadPool::globalInstance()->waitForDone();
    QLocale::setDefault(QLocale(code));
    translators_.clear();
    // Qt ships no Macedonian translation of its own texts, so Petka carries one.
    QStringList files{":/i18n/petka_" + code};
    if (code == "mk")
        files << ":/i18n/qtbase_mk";
    else if (code != "en")
        files << QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code;
    for (const QString& file : files) {
        std::unique_ptr<QTranslator> translator =
            code == "mk" ? std::make_unique<MacedonianTranslator>() : std::make_unique<QTranslator>();
        if (!translator->load(file))
            continue;
        QCoreApplication::installTranslator(translator.get());
        translators_.push_back(std::move(translator));
    }
}

} // namespace petka
