#pragma once

#include <QDir>

#include <unistd.h>

/// What /proc says about other processes.
namespace petka::test {

struct ProcessStatus {
    bool running = false; ///< false once the process has ended, even while it is a zombie
    QByteArray name;
    qint64 parent = 0;
    double endedChildrenCpuMs = 0;
};

inline ProcessStatus statusOfProcess(qint64 processId) {
    QFile file(QString("/proc/%1/stat").arg(processId));
    const QByteArray line = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const qsizetype nameEnd = line.lastIndexOf(')');
    if (nameEnd < 0)
        return {};
    const QByteArrayList fields = line.mid(nameEnd + 2).split(' '); // starts at field 3 of proc(5)'s stat
    return {.running = fields.value(0) != "Z",
            .name = line.left(nameEnd).mid(line.indexOf('(') + 1),
            .parent = fields.value(1).toLongLong(),
            .endedChildrenCpuMs = (fields.value(13).toDouble() + fields.value(14).toDouble()) * 1000 /
                                  static_cast<double>(sysconf(_SC_CLK_TCK))};
}

/// Returns the ids of the running children of `parent`; with a `name`, only the children of that name.
inline QList<qint64> childrenOfProcess(qint64 parent, const QByteArray& name = {}) {
    QList<qint64> children;
    for (const QString& entry : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs))
        if (const ProcessStatus status = statusOfProcess(entry.toLongLong());
            status.running && status.parent == parent && (name.isEmpty() || status.name == name))
            children << entry.toLongLong();
    return children;
}

/// Returns the id of the `petka-sound` child of `parent`, or 0 if there is none.
inline qint64 soundProcessOf(qint64 parent) {
    return childrenOfProcess(parent, "petka-sound").value(0);
}

/// The CPU time of all threads of a process, or 0 if the process is gone.
inline double cpuMsOfProcess(qint64 processId) {
    clockid_t clock = 0;
    timespec time{};
    if (clock_getcpuclockid(static_cast<pid_t>(processId), &clock) != 0 || clock_gettime(clock, &time) != 0)
        return 0;
    return 1e3 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e6;
}

/// The number after `label` in one of a process's files, such as "Rss:" in "smaps_rollup".
inline double numberOfProcess(qint64 processId, const QString& file, const QByteArray& label) {
    QFile text(QString("/proc/%1/%2").arg(processId).arg(file));
    if (text.open(QIODevice::ReadOnly))
        for (const QByteArray& line : text.readAll().split('\n'))
            if (line.startsWith(label))
                return line.mid(label.size()).simplified().split(' ').first().toDouble();
    return 0;
}

} // namespace petka::test
