#include "common/storage/files/profile_lines.h"

#include "common/core/stage/byte_order_mark.h"
#include "common/storage/files/setting.h"

#include <QHash>
#include <QRegularExpression>

namespace petka {
namespace {

using Kind = ProfileFault::Kind;

bool isText(const QByteArray& line) {
    return line.isValidUtf8() &&
           std::ranges::none_of(line, [](unsigned char each) { return each < ' ' && each != '\t'; });
}

/// QSettings mishandles a key with an empty part, an escaped slash, or some characters outside ASCII.
bool isKey(const QByteArray& lowered) {
    static const QRegularExpression badEscape("%(u00)?(2f|5c)|%(?![0-9a-f]{2}|u[0-9a-f]{4}|general)");
    return !lowered.isEmpty() && !lowered.startsWith('/') && !lowered.endsWith('/') &&
           !lowered.contains("//") &&
           std::ranges::all_of(lowered, [](char each) { return each >= ' ' && each <= '~'; }) &&
           !(lowered.contains('%') && QString::fromLatin1(lowered).contains(badEscape));
}

/// A line as QSettings divides it: a backslash protects the next byte, and quotes protect `=` and `;`.
struct Entry {
    QByteArray key;
    QByteArray value;
    bool open = false; ///< the line ends inside a quote, or in a backslash

    explicit Entry(const QByteArray& line) {
        qsizetype equals = -1;
        qsizetype end = 0;
        for (; end < line.size() && (open || line[end] != ';'); ++end) {
            if (line[end] == '\\')
                ++end;
            else if (line[end] == '"')
                open = !open;
            else if (line[end] == '=' && !open && equals < 0)
                equals = end;
        }
        open = open || end > line.size();
        if (equals >= 0) {
            key = line.left(equals).trimmed();
            value = line.left(end).mid(equals + 1).trimmed();
        }
    }
};

class Checker {
public:
    ProfileLines check(const QByteArray& bytes) {
        QByteArray text = bytes.startsWith(kByteOrderMark) ? bytes.mid(kByteOrderMark.size()) : bytes;
        int number = 0;
        for (const QByteArray& line : text.replace("\r\n", "\n").replace('\r', '\n').split('\n')) {
            ++number;
            const bool comment = line.trimmed().startsWith(';') || line.trimmed().startsWith('#');
            const std::optional<Kind> fault = comment ? std::nullopt : read(line);
            if (fault && !result_.fault)
                result_.fault = {*fault, number};
            if (fault || (comment && misleadsQSettings(line)))
                result_.allValid = false;
            else
                result_.valid += line + '\n';
        }
        if (!result_.fault && !FlagSetting{"complete"}.read({{"complete", values_.value("end/complete")}}))
            result_.fault = {Kind::CutShort};
        return result_;
    }

private:
    // QSettings knows only comments that start with a semicolon.
    static bool misleadsQSettings(const QByteArray& comment) {
        const Entry entry(comment);
        return !comment.startsWith(';') && (entry.open || comment.contains('='));
    }

    std::optional<Kind> read(const QByteArray& line) {
        if (!isText(line))
            return Kind::NotText;
        const Entry entry(line);
        if (entry.open)
            return Kind::OpenQuote;
        if (line.trimmed().isEmpty())
            return {};
        return line.trimmed().startsWith('[') ? readSection(line) : readEntry(entry);
    }

    std::optional<Kind> readSection(const QByteArray& line) {
        const QByteArray header = line.split(';').first().trimmed();
        if (header.indexOf(']') != header.size() - 1)
            return Kind::NotASetting;
        const QByteArray name = header.mid(1).chopped(1).trimmed().toLower().replace('\\', '/');
        if (!isKey(name))
            return Kind::NotASetting;
        section_ = name == "general" ? QByteArray() : name + '/';
        return {};
    }

    std::optional<Kind> readEntry(const Entry& entry) {
        const QByteArray key = QByteArray(section_ + entry.key.toLower()).replace('\\', '/');
        if (!isKey(key))
            return Kind::NotASetting;
        if (values_.value(key, entry.value) != entry.value)
            return Kind::Repeated;
        values_[key] = entry.value;
        return {};
    }

    ProfileLines result_;
    QByteArray section_;
    QHash<QByteArray, QByteArray> values_;
};

} // namespace

ProfileLines checkProfileLines(const QByteArray& bytes) {
    return Checker().check(bytes);
}

} // namespace petka
