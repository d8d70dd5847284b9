#pragma once

#include <QByteArray>

#include <optional>

/// Checks an INI file line by line before QSettings reads it. QSettings reports no error for a truncated
/// file, and after a stray quote it silently swallows all the lines that follow.
namespace petka {

struct ProfileFault {
    enum class Kind {
        NotText,     ///< a control character, or bytes that are not UTF-8
        NotASetting, ///< neither a section, a setting nor a comment
        OpenQuote,   ///< a quote that is not closed, or a backslash that ends the line
        Repeated,    ///< a key that an earlier line gives another value
        CutShort,
        Missing, ///< a data file is missing, but its .bak copy exists
        TooLarge
    };

    Kind kind = Kind::CutShort;
    int line = 0; ///< counted from 1; 0 if the fault is not in one line

    bool operator==(const ProfileFault&) const = default;
};

struct ProfileLines {
    std::optional<ProfileFault> fault; ///< the first fault in the file
    /// The file's text without the lines that are damaged or that QSettings would misread.
    QByteArray valid;
    /// True if no line was left out, so that QSettings can read the original file.
    bool allValid = true;
};

ProfileLines checkProfileLines(const QByteArray& bytes);

/// Petka ends each file with this section, and `checkProfileLines` takes a file without it to be cut short.
inline constexpr auto kEndSection = "\n[end]\ncomplete=true\n";

} // namespace petka
