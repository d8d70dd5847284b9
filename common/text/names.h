#pragma once

#include <QString>

/// Names that people type. A character here is a grapheme: a letter with its accents, or a whole emoji.
namespace petka {

inline constexpr int kLongestName = 24;

/// Returns the first `count` graphemes of `text`, or fewer if they carry very many accents.
QString firstCharacters(const QString& text, qsizetype count);

/// Cleans `text` into one line of at most `longest` visible characters. Empty if nothing is visible.
QString asName(const QString& text, qsizetype longest = kLongestName);

/// Whether a reader would take two names for one. Capitals, invisible characters and the encoding of accents
/// make no difference, nor does a Cyrillic letter in the place of a Latin one of the same shape.
bool looksSame(const QString& one, const QString& other);

/// Wraps `name` in Unicode isolates, so that a right-to-left name cannot reorder the sentence around it.
QString isolated(const QString& name);

} // namespace petka
