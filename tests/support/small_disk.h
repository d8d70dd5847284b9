#pragma once

#include <QFile>
#include <QTemporaryDir>

#include <sys/mount.h>

namespace petka::test {

/// A tmpfs of 256 KiB. Mounting needs root, or a mount namespace such as `unshare -Urm` makes.
class SmallDisk {
public:
    static constexpr qint64 kPageBytes = 4096;

    SmallDisk() : mounted_(::mount("tmpfs", qPrintable(folder_.path()), "tmpfs", 0, "size=256k") == 0) {}
    ~SmallDisk() { ::umount2(qPrintable(folder_.path()), MNT_DETACH); }
    Q_DISABLE_COPY_MOVE(SmallDisk)

    bool mounted() const { return mounted_; }
    const QTemporaryDir& folder() const { return folder_; }

    /// Fills the disk, and then frees this many pages.
    void leaveFree(int pages) const {
        QFile filler(folder_.filePath("filler"));
        if (!filler.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
            qFatal("Cannot fill the disk");
        while (filler.write(QByteArray(kPageBytes, 'x')) == kPageBytes) {
        }
        filler.resize(filler.size() - pages * kPageBytes);
    }

private:
    QTemporaryDir folder_;
    bool mounted_;
};

} // namespace petka::test
