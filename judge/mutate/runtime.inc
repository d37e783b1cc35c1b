// Is appended to an instrumented C or C++ source. That source's macros, such as `#define int long long`, are still in
// force, and its headers are unknown. So this includes nothing, and has names of its own for everything.
#ifdef __cplusplus
extern "C" {
#endif
char* judge_getenv(const char*) __asm__("getenv");
signed judge_atoi(const char*) __asm__("atoi");
signed judge_sprintf(char*, const char*, ...) __asm__("sprintf");
long judge_read(signed, void*, unsigned long) __asm__("read");
long judge_write(signed, const void*, unsigned long) __asm__("write");
long judge_lseek(signed, long, signed) __asm__("lseek");
signed judge_ftruncate(signed, long) __asm__("ftruncate");
signed judge_memfd_create(const char*, unsigned) __asm__("memfd_create");
signed judge_pipe(signed*) __asm__("pipe");
signed judge_dup(signed) __asm__("dup");
signed judge_dup2(signed, signed) __asm__("dup2");
signed judge_close(signed) __asm__("close");
signed judge_fork(void) __asm__("fork");
signed judge_waitpid(signed, signed*, signed) __asm__("waitpid");
void judge_exit(signed) __asm__("_exit");
#ifdef __cplusplus
}
#endif

signed judge_mutant;
static signed judge_errors;
static char judge_is_marked[JUDGE_PROBES + 1];

signed judge_mark(signed judge_probe) {
    if (!judge_is_marked[judge_probe]) {
        char judge_text[16];
        judge_is_marked[judge_probe] = 1;
        judge_write(judge_errors, judge_text, (unsigned)judge_sprintf(judge_text, "\1%d\2", judge_probe));
    }
    return 0;
}

// Returns only in a child, which goes on to be the program. See screening.h for what is read and written.
static void judge_screen(void) {
    static char judge_record[2 * JUDGE_LARGEST_SCREENED + 1];
    static char judge_printed[JUDGE_LARGEST_SCREENED + 1];
    const signed judge_input = judge_memfd_create("input", 0);
    unsigned judge_sizes[2];
    while (judge_read(0, judge_sizes, sizeof judge_sizes) == (long)sizeof judge_sizes) {
        const unsigned judge_both = judge_sizes[0] + judge_sizes[1];
        signed judge_output[2], judge_child, judge_status = 1;
        unsigned long judge_size = 0;
        long judge_count = 1;
        if (judge_read(0, judge_record, judge_both) != (long)judge_both || judge_lseek(judge_input, 0, 0) != 0 ||
            judge_write(judge_input, judge_record, judge_sizes[0]) != (long)judge_sizes[0] ||
            judge_ftruncate(judge_input, judge_sizes[0]) != 0 || judge_lseek(judge_input, 0, 0) != 0 ||
            judge_pipe(judge_output) != 0)
            break;
        judge_child = judge_fork();
        if (judge_child == 0) {
            judge_dup2(judge_input, 0);
            judge_dup2(judge_output[1], 1);
            judge_close(judge_input);
            judge_close(judge_output[0]);
            judge_close(judge_output[1]);
            return;
        }
        judge_close(judge_output[1]);
        while (judge_count > 0 && judge_size <= judge_sizes[1]) {
            judge_count = judge_read(judge_output[0], judge_printed + judge_size, sizeof judge_printed - judge_size);
            if (judge_count > 0) judge_size += (unsigned long)judge_count;
        }
        judge_close(judge_output[0]);
        if (judge_child < 0 || judge_size != judge_sizes[1] ||
            __builtin_memcmp(judge_printed, judge_record + judge_sizes[0], judge_size) != 0 ||
            judge_waitpid(judge_child, &judge_status, 0) != judge_child || judge_status != 0)
            break;
        judge_write(1, "+", 1);
    }
    judge_exit(0);
}

// Runs before the constructors of the program's own globals.
__attribute__((constructor(101))) static void judge_start(void) {
    const char* judge_chosen = judge_getenv("JUDGE_MUTANT");
    if (judge_chosen) judge_mutant = judge_atoi(judge_chosen);
    if (JUDGE_PROBES > 0) judge_errors = judge_dup(2);
    if (judge_getenv("JUDGE_SCREEN")) judge_screen();
}
