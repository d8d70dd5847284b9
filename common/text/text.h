#pragma once

#include <QCoreApplication>
#include <QString>

#include <functional>

namespace petka {

/// Words that are looked up each time they are shown, so that they follow a change of language.
using Text = std::function<QString()>;

/// Use it through PHRASE, which the catalogues' scanner knows.
Text translated(const char* context, const char* source);

/// A constant text in the current language. `context` groups it in the catalogues.
#define PHRASE(context, source) petka::translated(context, QT_TRANSLATE_NOOP(context, source))

/// A text that is the same in every language.
inline Text verbatim(QString words) {
    return [words = std::move(words)] { return words; };
}

inline Text numberText(int number) {
    return verbatim(QString::number(number));
}

/// Runs `apply` now and after every change of language, for as long as `owner` lives.
/// The owner is a widget, or a child of one.
void whenTranslated(QObject* owner, std::function<void()> apply);

/// Keeps the text of a label, button or action in the current language.
template <typename Target>
Target* captioned(Target* target, Text text) {
    whenTranslated(target, [target, text = std::move(text)] { target->setText(text()); });
    return target;
}

/// "01:05"
QString minutesAndSeconds(int seconds);
/// "12.4 s", with the decimal mark of the language.
QString secondsWithTenths(double seconds);
/// "5 points"
QString points(int count);

} // namespace petka
