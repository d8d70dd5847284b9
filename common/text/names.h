#pragma once

#include <QString>

/// Names that people type. A character here is a grapheme: a letter with its accents, or a whole emoji.
namespace petka {

inline constexpr int kLongestName = 24;

/// The start of `text`, cut between two characters.
QString firstCharacters(const QString& text, qsizetype count);

/// `text` as one line of at most `longest` characters, without invisible ones. Empty if nothing is visible.
QString asName(const QString& text, qsizetype longest = kLongestName);

/// Whether a reader would take two names for one. Capitals, invisible characters and the encoding of accents
/// make no difference, nor does a Cyrillic letter in the place of a Latin one of the same shape.
bool looksSame(const QString& one, const QString& other);

/// `name` between Unicode's isolates, for use in a sentence. A name in a right-to-left script would otherwise
/// reorder the words around it.
QString isolated(const QString& name);

} // namespace petka
