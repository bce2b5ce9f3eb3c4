#include "input/source.h"

#include "base/memory.h"
#include "input/child.h"
#include "input/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
	LAST_WORDS_MS = 1000, /* what an interrupted build gets to finish its output */
	DAEMON_MS = 2000,     /* how long a daemon that never pauses can delay the report */
	QUIET_MS = 20,        /* a pseudo-terminal delivers a moment after the write */
};

int64_t
source_now_ms(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

bool
source_open(struct source *source, const char *path)
{
	bool standard = strcmp(path, "-") == 0;
	struct stat info;

	*source = (struct source){ .status = -1 };
	source->fd = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
	if (source->fd < 0 || fstat(source->fd, &info) != 0)
		return false;
	source->live = standard && (S_ISFIFO(info.st_mode) || S_ISSOCK(info.st_mode));
	source->block = memory_resize(NULL, SOURCE_BLOCK);
	return true;
}

bool
source_run(struct source *source, char *const *argv, bool terminal)
{
	*source = (struct source){ .fd = -1, .live = true, .status = -1 };
	source->child = child_start(argv, terminal, &source->fd);
	if (source->child < 0) {
		source->child = 0;
		source->status = errno == ENOENT ? 127 : 126;
		return false;
	}
	source->block = memory_resize(NULL, SOURCE_BLOCK);
	return true;
}

/* Notices the command's exit, or an interrupt, and from then on limits the reading. */
static void
watch_for_end(struct source *source)
{
	if (source->child) {
		if (signals_resized())
			child_copy_window_size(source->fd);
		if (child_has_exited(source->child, &source->status))
			source->child = 0;
	} else if (source->status < 0 && !source->deadline && signals_interrupted()) {
		source->deadline = source_now_ms() + (source->live ? LAST_WORDS_MS : 0);
	}
}

static enum source_state
read_block(struct source *source, struct span *bytes)
{
	/* A live source and the viewer each have their own answer to a crash's signal. */
	if (!source->live && !source->wait &&
	    mapping_read(&source->mapping, source->fd, SOURCE_BLOCK, bytes))
		return SOURCE_DATA;
	if (source->mapping.lost) {
		source->error = EIO;
		return SOURCE_END;
	}
	ssize_t len = read(source->fd, source->block, SOURCE_BLOCK);
	if (len > 0) {
		*bytes = (struct span){ source->block, (size_t)len };
		return SOURCE_DATA;
	}
	if (len < 0 && (errno == EINTR || errno == EAGAIN))
		return SOURCE_IDLE;
	if (source->child) { /* it closed its output, but has yet to exit */
		close(source->fd);
		source->fd = -1;
		return SOURCE_IDLE;
	}
	/* A pseudo-terminal ends with EIO. */
	source->error = len < 0 && source->status < 0 ? errno : 0;
	return SOURCE_END;
}

/* What the command wrote before it exited fits the pipe, so the first read gets all of it
 * however long the reader was held up; the deadline starts after that. */
static enum source_state
read_after_exit(struct source *source, struct span *bytes)
{
	struct pollfd wait = { source->fd, POLLIN, 0 };

	if (source->fd < 0 || (source->deadline && source_now_ms() > source->deadline))
		return SOURCE_END;
	int ready = poll(&wait, 1, QUIET_MS);
	if (ready <= 0)
		return ready < 0 && errno == EINTR ? SOURCE_IDLE : SOURCE_END;
	if (!source->deadline)
		source->deadline = source_now_ms() + DAEMON_MS;
	return read_block(source, bytes);
}

enum source_state
source_read(struct source *source, int timeout_ms, struct span *bytes)
{
	if (source->wait) {
		source->wait(source);
		timeout_ms = 0;
	}
	watch_for_end(source);
	if (source->status >= 0)
		return read_after_exit(source, bytes);
	if (source->deadline) {
		int64_t left = source->deadline - source_now_ms();

		if (left <= 0)
			return SOURCE_END;
		timeout_ms = timeout_ms < 0 || left < timeout_ms ? (int)left : timeout_ms;
	}
	if (source->mapping.window.ptr) /* a file never keeps its reader waiting */
		return read_block(source, bytes);
	struct pollfd waits[] = { { source->fd, POLLIN, 0 }, { signals_fd(), POLLIN, 0 } };
	if (poll(waits, COUNT_OF(waits), timeout_ms) <= 0)
		return SOURCE_IDLE;
	if (waits[1].revents)
		signals_clear_fd();
	return waits[0].revents ? read_block(source, bytes) : SOURCE_IDLE;
}

void
source_close(struct source *source)
{
	if (source->fd > STDIN_FILENO)
		close(source->fd);
	mapping_close(&source->mapping);
	free(source->block);
	source->fd = -1;
	source->block = NULL;
}

void
source_guard_standard_files(void)
{
	/* Opened the wrong way round, so that using one still fails. */
	for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
		if (fcntl(fd, F_GETFD) < 0)
			open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}
