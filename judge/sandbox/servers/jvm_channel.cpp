// The native methods of jvm/Channel.java, since Java can neither receive a descriptor nor put one in another's place.
// They take and return only numbers, so no header of a JDK is needed to build them.
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstdint>

#include "sandbox/launcher/server_protocol.h"

namespace {

int channel = -1;
int null_device = -1;
signed char order[judge::launcher::kLargestOrder];

std::int64_t microseconds(const timeval& time) {
    return time.tv_sec * std::int64_t{1'000'000} + time.tv_usec;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the JVM looks for these names.
extern "C" {

void Java_judge_server_Channel_closeStreams(void* /*jni*/, void* /*owner*/) {
    for (int stream = 0; stream < 3; ++stream) dup2(null_device, stream);
}

void Java_judge_server_Channel_open(void* /*jni*/, void* /*owner*/) {
    channel = dup(STDOUT_FILENO);
    null_device = open("/dev/null", O_RDWR | O_CLOEXEC);
}

int Java_judge_server_Channel_receive(void* /*jni*/, void* /*owner*/) {
    constexpr int kStreams = 3;
    alignas(cmsghdr) char control[CMSG_SPACE(kStreams * sizeof(int))];
    iovec text{order, sizeof order};
    msghdr message{};
    message.msg_iov = &text;
    message.msg_iovlen = 1;
    message.msg_control = control;
    message.msg_controllen = sizeof control;
    const ssize_t size = recvmsg(channel, &message, 0);
    if (size <= 0 || message.msg_controllen < CMSG_LEN(kStreams * sizeof(int))) return -1;
    const auto* const streams = reinterpret_cast<const int*>(CMSG_DATA(CMSG_FIRSTHDR(&message)));
    for (int stream = 0; stream < kStreams; ++stream) {
        dup2(streams[stream], stream);
        close(streams[stream]);
    }
    return static_cast<int>(size);
}

signed char Java_judge_server_Channel_byteOfOrder(void* /*jni*/, void* /*owner*/, int index) {
    return order[index];
}

void Java_judge_server_Channel_reportExit(void* /*jni*/, void* /*owner*/, int status) {
    rusage used{};
    getrusage(RUSAGE_SELF, &used);
    const judge::launcher::ServerReply reply{(status & 0xFF) << 8,
                                             microseconds(used.ru_utime) + microseconds(used.ru_stime), used.ru_maxrss};
    send(channel, &reply, sizeof reply, MSG_NOSIGNAL);
}
}
// NOLINTEND(readability-identifier-naming)
