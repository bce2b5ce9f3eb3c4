#include "base/processor.h"

enum vectors processor_vectors;

#ifdef PROCESSOR_AVX2

#include <cpuid.h>

/* clang's __builtin_cpu_supports does not know this one. */
static int
has_vaes(void)
{
	unsigned eax;
	unsigned ebx;
	unsigned ecx;
	unsigned edx;

	return __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) && (ecx & bit_VAES);
}

/* The first processors with AVX-512, which lower their clock for it, have no VAES. */
__attribute__((constructor)) static void
choose_vectors(void)
{
	__builtin_cpu_init();
	if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2") ||
	    !__builtin_cpu_supports("aes"))
		return;
	processor_vectors = VECTORS_AVX2;
	if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") && has_vaes())
		processor_vectors = VECTORS_AVX512;
}

#endif
