#pragma once

#include <QStringList>

#include <optional>

/// What QSettings does not check. It reports no error for a file that is cut short, and after a stray quote
/// it silently swallows all the lines that follow. So Petka looks at every line before QSettings reads it.
namespace petka {

struct ProfileFault {
    enum class Kind {
        NotText,     ///< a control character, or bytes that are not UTF-8
        NotASetting, ///< neither a section, a setting nor a comment
        OpenQuote,   ///< a quote that is not closed, or a backslash that ends the line
        Repeated,    ///< a key that an earlier line gives another value
        CutShort,
        Missing, ///< a data file has gone, and its spare has not
        TooLarge
    };

    Kind kind = Kind::CutShort;
    int line = 0; ///< from 1; 0 if the fault is not in one line

    bool operator==(const ProfileFault&) const = default;
};

struct ProfileLines {
    std::optional<ProfileFault> fault; ///< the first
    /// The text with only the lines that QSettings reads as they are meant.
    QByteArray sound;
    /// No line had to be left out, so QSettings can read the file itself.
    bool allSound = true;
};

ProfileLines checkProfileLines(const QByteArray& bytes);

/// Petka ends each file with this section, and `checkProfileLines` takes a file without it to be cut short.
inline constexpr auto kEndSection = "\n[end]\ncomplete=true\n";

} // namespace petka
