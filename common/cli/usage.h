#pragma once

#include "common/cli/console.h"
#include "common/text/decoding.h"

#include <QCommandLineParser>
#include <QFile>

#include <functional>
#include <iostream>
#include <stdexcept>

/// Command-line helpers for petka and petka-cli. Their messages stay in English, since scripts read them.
namespace petka {

/// The exit status for a bad file, no display, or output that cannot be written.
inline constexpr int kExitFailure = 1;
inline constexpr int kExitUsage = 2;

/// Ends a program with one line on stderr and the given exit status.
class Failure : public std::runtime_error {
public:
    explicit Failure(const QString& line, int status = kExitUsage)
        : std::runtime_error(QString(line).replace('\n', ' ').toStdString()), status_(status) {}

    int status() const { return status_; }

private:
    int status_;
};

inline Failure faultIn(const QString& path, int line, const char* cause) {
    return Failure(QString("%1: line %2: %3").arg(path, QString::number(line), cause), kExitFailure);
}

/// Returns the text of a file, converted to UTF-8. Throws Failure if it is unreadable or over 1 MB.
inline std::string readTextFile(const QString& path) {
    constexpr qint64 kLargestBytes = 1'000'000;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Failure(path + ": " + file.errorString(), kExitFailure);
    const QByteArray bytes = file.read(kLargestBytes + 1);
    if (bytes.size() > kLargestBytes)
        throw Failure(path + ": larger than 1 MB, which is the limit", kExitFailure);
    return utf8Of(bytes);
}

/// Runs `body` and returns the exit status. Failures, including a failed write to stdout, go to stderr.
inline int runProgram(const char* name, const std::function<void()>& body) {
    const auto fail = [name](const std::string& cause, int status) {
        std::cout.exceptions({});
        std::cerr << name << ": " << cause << '\n';
        return status;
    };
    prepareProcess();
    try {
        std::cout.exceptions(std::ios::badbit);
        body();
        std::cout.flush();
        return 0;
    } catch (const Failure& failure) {
        return fail(failure.what(), failure.status());
    } catch (const std::ios::failure&) {
        return fail("cannot write the output: " + std::generic_category().message(errno), kExitFailure);
    }
}

[[noreturn]] inline void refuse(const QString& what, const QString& value, const QStringList& valid) {
    const QString fault = value.isNull() ? "missing " + what : QString("unknown %1 '%2'").arg(what, value);
    throw Failure(fault + "; choose from: " + valid.join(", "));
}

/// Returns `value` if it is among `valid`, and otherwise throws a Failure that lists them.
inline QString oneOf(const QString& what, const QString& value, const QStringList& valid) {
    if (!valid.contains(value))
        refuse(what, value, valid);
    return value;
}

inline void parseOptions(QCommandLineParser& parser, const QList<QCommandLineOption>& options,
                         const QStringList& arguments) {
    parser.addOptions(options);
    if (parser.parse(arguments))
        return;
    QStringList valid;
    for (const QCommandLineOption& option : options)
        valid << "--" + option.names().last();
    if (parser.unknownOptionNames().isEmpty() || valid.isEmpty())
        throw Failure(parser.errorText());
    refuse("option", parser.unknownOptionNames().first(), valid);
}

inline quint64 wholeNumber(const QCommandLineParser& parser, const QString& option, quint64 low = 0,
                           quint64 high = std::numeric_limits<quint64>::max()) {
    bool isNumber = false;
    const quint64 number = parser.value(option).toULongLong(&isNumber);
    if (!isNumber || number < low || number > high)
        throw Failure(QString("--%1 takes a whole number from %2 to %3, not '%4'")
                          .arg(option, QString::number(low), QString::number(high), parser.value(option)));
    return number;
}

} // namespace petka
