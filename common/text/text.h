#pragma once

#include <QCoreApplication>
#include <QString>

#include <functional>

namespace petka {

/// Words that are looked up each time they are shown, so that they follow a change of language.
using Text = std::function<QString()>;

/// Call this only through PHRASE, which lupdate recognises.
Text translated(const char* context, const char* source);

/// Makes a translatable Text from a string literal. `context` is its context in the translation files.
#define PHRASE(context, source) petka::translated(context, QT_TRANSLATE_NOOP(context, source))

inline Text verbatim(QString words) {
    return [words = std::move(words)] { return words; };
}

inline Text numberText(int number) {
    return verbatim(QString::number(number));
}

/// Runs `apply` now and at each change of language while `owner`, a widget or a widget's child, lives.
void whenTranslated(QObject* owner, std::function<void()> apply);

/// Keeps the text of a label, button or action in the current language. Returns `target`.
template <typename Target>
Target* captioned(Target* target, Text text) {
    whenTranslated(target, [target, text = std::move(text)] { target->setText(text()); });
    return target;
}

/// Formats a duration as "01:05".
QString minutesAndSeconds(int seconds);
/// Formats a duration as "12.4 s", with the language's decimal mark.
QString secondsWithTenths(double seconds);
/// Formats a score as "5 points", in the current language.
QString points(int count);

} // namespace petka
