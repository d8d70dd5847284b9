#pragma once

#include <QString>

/// Names that people type. A character here is a grapheme: a letter with its accents, or a whole emoji.
namespace petka {

inline constexpr int kLongestName = 24;

/// Returns the first `count` graphemes of `text`. Text with very many accents is cut shorter.
QString firstCharacters(const QString& text, qsizetype count);

/// Cleans `text` into one line of at most `longest` graphemes. Returns "" if none of them is visible.
QString asName(const QString& text, qsizetype longest = kLongestName);

/// Whether two names look alike. Ignores letter case, invisible characters and the encoding of accents. A
/// Cyrillic letter matches the Latin letter of the same shape.
bool looksSame(const QString& one, const QString& other);

/// Wraps `name` in Unicode isolates, so that a right-to-left name cannot reorder the sentence around it.
QString isolated(const QString& name);

} // namespace petka
