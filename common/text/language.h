#pragma once

#include <QStringList>
#include <QTranslator>

#include <memory>
#include <vector>

namespace petka {

/// Loads and installs the translations for the language of the user interface.
class Language {
public:
    static QStringList codes();
    /// Returns the language's own name for itself, such as "Русский".
    static QString nameOf(const QString& code);
    /// The first of the wanted languages, such as "mk" or "ru-RU", that Petka has; otherwise English.
    static QString firstAvailable(const QStringList& wanted);

    void choose(const QString& code);
    const QString& current() const { return current_; }

private:
    std::vector<std::unique_ptr<QTranslator>> translators_;
    QString current_;
};

} // namespace petka
