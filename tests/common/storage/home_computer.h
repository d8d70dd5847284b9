#pragma once

#include "common/storage/moving/export_file.h"
#include "common/storage/moving/import.h"
#include "common/storage/players.h"
#include "common/storage/records.h"
#include "tests/support/files.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace petka::test {

/// A profile in a temporary folder, with players of these names.
struct HomeComputer {
    explicit HomeComputer(const QStringList& names = {}) {
        for (const QString& name : names) {
            if (players::unused(profile))
                players::rename(players::last(profile), name);
            else
                players::add(profile, name, players::freeFace(profile));
        }
    }

    PlayerProfile operator[](const QString& name) {
        return players::named(profile, name).value_or(PlayerProfile(profile, "nobody"));
    }

    QByteArray exported(const QString& name = {}) {
        const QString path = folder.filePath("export");
        moving::exportTo(path, profile, name.isEmpty() ? std::nullopt : std::optional((*this)[name].id()));
        return contentOf(path);
    }

    bool import(const QByteArray& text) {
        return moving::importInto(profile, moving::parseExport(text)).changed;
    }

    /// Returns every file in the folder with its content, backups included.
    QMap<QString, QByteArray> files() {
        profile.flush();
        QMap<QString, QByteArray> found;
        for (QDirIterator file(profile.folder().path(), QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            const QString path = file.next();
            found[path] = contentOf(path);
        }
        return found;
    }

    static RecordTable table() { return {"eat", "easy", Ranking::Points}; }

    static void addRecord(const PlayerProfile& player, int score) {
        player.shared().changeHousehold(
            table().addition({true, score, 1000 + score, 0, {2026, 1, 1}, player.name()}, {player.id()}));
    }

    QTemporaryDir folder;
    Profile profile{folder.filePath("profile")};
};

} // namespace petka::test
